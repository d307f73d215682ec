/**
 * What can be worked out from a campaign, by subject.
 * It reads the state, and asks the hooks of the systems in force.
 */
package muster.campaign.state.queries;
