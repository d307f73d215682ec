/**
 * Changes to the map, the countries and the rules of a running campaign, and when each is made.
 * It may touch the set-up, the state and the rest of the round, but not its sequence.
 */
package muster.campaign.round.changes;
