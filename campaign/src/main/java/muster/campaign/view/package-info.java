/**
 * What one seat knows of a campaign.
 * It may read the campaign's state, and changes nothing.
 */
package muster.campaign.view;
