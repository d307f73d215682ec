/**
 * The umpire's amendments to books and forces, and corrected results.
 * It may touch the state, forces and cities.
 */
package muster.campaign.round.corrections;
