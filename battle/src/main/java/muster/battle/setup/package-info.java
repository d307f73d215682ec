/**
 * From a set-up to the first turn: creating a battle, enlisting, and saying ready.
 * It may touch the battle's core.
 */
package muster.battle.setup;
