/**
 * Battles by challenge, for leagues and club nights, with places at stake.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.challenges;
