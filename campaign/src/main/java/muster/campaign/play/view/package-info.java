/**
 * What each seat knows of a campaign, and what waits for it.
 * It may touch the round and the state.
 */
package muster.campaign.play.view;
