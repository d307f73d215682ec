/**
 * Fog of war: what each country can see of the others, and remembers.
 * It may touch the campaign's state.
 */
package muster.campaign.fog;
