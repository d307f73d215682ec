/**
 * Campaigns as a kind of game: their creation, their vocabulary and their actions.
 * It may touch the views, the bots, the round and the state.
 */
package muster.campaign.play;
