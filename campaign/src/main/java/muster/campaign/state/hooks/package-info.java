/**
 * The small interfaces by which a system has a say in one subject, and the systems that are in force.
 * It may touch the state, but not its queries.
 */
package muster.campaign.state.hooks;
