/**
 * Cities fall to sieges, which take rounds and cost the besieger men.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.sieges;
