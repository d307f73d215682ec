/**
 * What passes between a campaign and its battles, and what the server does of itself after a command.
 * It may touch both kinds of game, and reaches their logs only through {@code Logs}.
 */
package muster.campaign.handoff;
