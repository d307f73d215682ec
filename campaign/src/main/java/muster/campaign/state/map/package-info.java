/**
 * Places, cities, and the roads and sea lanes between them.
 * It may touch the kernel.
 */
package muster.campaign.state.map;
