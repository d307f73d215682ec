/**
 * A country, its alliances and what it has seen.
 * It may touch the forces, the map and the calendar.
 */
package muster.campaign.state.countries;
