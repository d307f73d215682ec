/**
 * The yearly economy: armies that muster afresh, and pools that raise more.
 * It may touch the round and the state, but no other system.
 */
package muster.campaign.rules.yearlymuster;
