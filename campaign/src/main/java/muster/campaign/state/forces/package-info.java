/**
 * Armies, fleets and army lists.
 * It may touch the map, and the battle's units.
 */
package muster.campaign.state.forces;
