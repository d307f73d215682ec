/**
 * A general for one side or both: commands, roles, orders, the Reserve and reinforcements.
 * It may touch the battle's core.
 */
package muster.battle.rules.solocommands;
