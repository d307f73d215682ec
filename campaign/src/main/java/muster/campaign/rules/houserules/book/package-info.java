/**
 * A club's rules as they are written, and the names that their formulas have in each place.
 * Of the house rules' packages it may touch only {@code formulas}.
 */
package muster.campaign.rules.houserules.book;
