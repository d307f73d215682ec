/**
 * Alliances and letters.
 * It may touch the campaign's state.
 */
package muster.campaign.diplomacy;
