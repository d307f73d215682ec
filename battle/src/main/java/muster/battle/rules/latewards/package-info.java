/**
 * Wards that act as their chits come out of a cup, and late ones that race a Lethargy chit.
 * It may touch the battle's core, and replaces its order of play.
 */
package muster.battle.rules.latewards;
