/**
 * What names a campaign's battles, their kinds and their outcomes.
 * It touches no other part of the state.
 */
package muster.campaign.state.battles;
