/**
 * Armies that last from year to year, with named units, a reserve and winter quarters.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.standingarmies;
