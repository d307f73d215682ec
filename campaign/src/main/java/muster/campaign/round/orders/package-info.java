/**
 * Orders, and the marches and voyages that carry them out.
 * It may touch the state, forces and cities.
 */
package muster.campaign.round.orders;
