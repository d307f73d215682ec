/**
 * The server's play for a country, from that country's view alone.
 * It may touch the views, the round and the state.
 */
package muster.campaign.play.bots;
