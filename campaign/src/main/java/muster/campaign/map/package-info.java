/**
 * Places, the roads and sea lanes between them, and what becomes of cities.
 * It may touch the campaign's state.
 */
package muster.campaign.map;
