/**
 * Killed figures that collect into new units, and come on again.
 * It may touch the battle's core, and it widens {@code report-loss}.
 */
package muster.battle.rules.figurerecycling;
