/**
 * Countries are at peace until one declares war.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.declaredwar;
