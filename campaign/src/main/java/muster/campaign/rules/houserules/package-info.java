/**
 * A club's own counters, tables, rules and actions, written as data.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.houserules;
