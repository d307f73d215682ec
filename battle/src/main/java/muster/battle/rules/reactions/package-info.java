/**
 * How a unit answers a melee attack: the thirteen options, the reactivity test, fire, charges and woods.
 * It may touch the battle's core.
 */
package muster.battle.rules.reactions;
