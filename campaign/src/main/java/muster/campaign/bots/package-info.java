/**
 * Countries that the server plays.
 * A bot's plan may touch only a seat's view, never the campaign's state.
 */
package muster.campaign.bots;
