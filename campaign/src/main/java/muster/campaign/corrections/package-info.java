/**
 * The facts of a campaign that the umpire can set right.
 * It may touch any of the campaign's packages.
 */
package muster.campaign.corrections;
