/**
 * Carries out rules at their moments, and actions when they are taken.
 * It may touch all the other packages of the house rules but {@code check}.
 */
package muster.campaign.rules.houserules.run;
