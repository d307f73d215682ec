/**
 * Finds all that is wrong with a club's rules, before they are saved.
 * Of the house rules' packages it may touch {@code reading} and those below that.
 */
package muster.campaign.rules.houserules.check;
