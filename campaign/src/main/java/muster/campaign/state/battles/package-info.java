/**
 * What names a campaign's battles, and the troops in them.
 * It may touch the forces.
 */
package muster.campaign.state.battles;
