/**
 * Friends send a few units to a battle without marching to it.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.contingents;
