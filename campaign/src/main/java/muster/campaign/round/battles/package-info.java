/**
 * Opening battles, taking their results, and the retreats and captures that follow.
 * It may touch the state, forces and cities.
 */
package muster.campaign.round.battles;
