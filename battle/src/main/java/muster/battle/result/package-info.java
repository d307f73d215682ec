/**
 * How a battle ends: reports, their answers, the losses that they book, and what its campaign may do to it.
 * It may touch the battle's core.
 */
package muster.battle.result;
