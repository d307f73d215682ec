/**
 * The yearly economy: the new year's armies, fleets and pools, recycling, and mobilising.
 * It may touch the campaign's state, the map and the forces.
 */
package muster.campaign.muster;
