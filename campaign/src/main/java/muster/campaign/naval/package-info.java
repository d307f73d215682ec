/**
 * Voyages: storms, sea fights and landings.
 * It may touch the campaign's state, the forces and movement.
 */
package muster.campaign.naval;
