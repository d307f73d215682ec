/**
 * Reserves that the enemy can't see, moved by chits, with bluff and spotting.
 * It may touch the battle's core.
 */
package muster.battle.rules.hiddenreserves;
