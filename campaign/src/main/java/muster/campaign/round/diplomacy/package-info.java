/**
 * Alliances and letters.
 * It may touch the state.
 */
package muster.campaign.round.diplomacy;
