/**
 * A campaign's set-up, its checks, and entry 1.
 * It may touch any of the campaign's packages.
 */
package muster.campaign.setup;
