/**
 * Sealed orders, and how they are carried out on land.
 * It may touch any of the campaign's packages.
 */
package muster.campaign.orders;
