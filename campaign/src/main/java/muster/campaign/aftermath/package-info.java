/**
 * The course of a round and of a year: retreats, captures, the next round, and victory.
 * It may touch any of the campaign's packages.
 */
package muster.campaign.aftermath;
