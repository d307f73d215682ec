/**
 * What happens to units, whichever rule causes it: arrivals, moves, losses and withdrawals.
 * It may touch the battle's core.
 */
package muster.battle.units;
