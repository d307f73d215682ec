/**
 * What formulas read of a campaign, through whose eyes, and who may know what they have read.
 * Of the house rules' packages it may touch {@code formulas}, {@code book} and {@code state}.
 */
package muster.campaign.rules.houserules.reading;
