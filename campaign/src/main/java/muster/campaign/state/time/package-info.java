/**
 * The calendar, where a campaign stands in it, and how long each stage may take.
 * It may touch the kernel.
 */
package muster.campaign.state.time;
