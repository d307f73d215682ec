/**
 * Queues of units behind points on the table's edge, brought on by dice and cut off by raiders.
 * It may touch the battle's core.
 */
package muster.battle.rules.reinforcementpoints;
