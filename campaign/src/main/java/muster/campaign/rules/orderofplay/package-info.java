/**
 * Who moves first, and whether countries move in turn or all at once.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.orderofplay;
