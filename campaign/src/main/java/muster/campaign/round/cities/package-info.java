/**
 * What becomes of cities.
 * It may touch the state.
 */
package muster.campaign.round.cities;
