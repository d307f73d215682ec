/**
 * The rerun of a campaign: its sequence of play, and the battles that stay.
 * It reads the rules, and no rule knows of it.
 */
package muster.rerun.campaign;
