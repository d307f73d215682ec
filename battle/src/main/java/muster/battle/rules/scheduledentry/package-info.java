/**
 * Units that enter on a set turn, or on one that a roll decides.
 * It may touch the battle's core.
 */
package muster.battle.rules.scheduledentry;
