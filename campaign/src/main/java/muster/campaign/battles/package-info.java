/**
 * The campaign's own record of its battles: who met, with what, and how it was settled.
 * It may touch the campaign's state and a battle's set-up, but never reads a battle's log.
 */
package muster.campaign.battles;
