/**
 * The sequence of play: a year's opening, its rounds and its end.
 * It may touch its own subpackages, the set-up and the state.
 */
package muster.campaign.round;
