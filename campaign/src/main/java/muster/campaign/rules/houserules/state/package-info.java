/**
 * What house rules remember of a campaign, and the values that their names stand for.
 * Of the house rules' packages it may touch {@code book}.
 */
package muster.campaign.rules.houserules.state;
