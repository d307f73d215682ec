/**
 * Armies, fleets and their elements, and army lists as players write them.
 * It may touch the campaign's state and the battle's units.
 */
package muster.campaign.forces;
