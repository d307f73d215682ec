/**
 * Every change to a counter, and what each seat is told of it.
 * Of the house rules' packages it may touch {@code reading} and those below that.
 */
package muster.campaign.rules.houserules.counters;
