/**
 * Turns, goes and phases, and the hooks that they run.
 * It may touch the battle's core.
 */
package muster.battle.clock;
