/**
 * Deadlines for orders and battles, and what happens when one passes.
 * It may touch the campaign's state and its orders. The time reaches it only as an entry's.
 */
package muster.campaign.deadlines;
