/**
 * Deadlines, and handing a silent player's country to a bot.
 * It may touch the state and orders.
 */
package muster.campaign.round.deadlines;
