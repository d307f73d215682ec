/**
 * How forces are raised, moved and lost, whichever rule causes it.
 * It may touch the state.
 */
package muster.campaign.round.forces;
