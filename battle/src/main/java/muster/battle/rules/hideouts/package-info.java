/**
 * Buildings from which an insurgent's troops appear, until the other side clears them.
 * It may touch the battle's core.
 */
package muster.battle.rules.hideouts;
