/**
 * A campaign's set-up, and all that can be wrong with one.
 * It may touch the state.
 */
package muster.campaign.setup;
