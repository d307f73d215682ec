/**
 * A commander who writes for more brigades, and reads the reply a turn later.
 * It may touch the battle's core.
 */
package muster.battle.rules.dispatches;
