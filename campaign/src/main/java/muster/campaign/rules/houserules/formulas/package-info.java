/**
 * Checks and works out formulas, which are CEL. Nothing else uses that library, and it is loaded only with the first formula.
 * It knows nothing of campaigns.
 */
package muster.campaign.rules.houserules.formulas;
