/**
 * A country whose capital falls stays in the game, beneath its conqueror.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.tributaries;
