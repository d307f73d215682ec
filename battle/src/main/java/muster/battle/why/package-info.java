/**
 * The figures of a battle that can be explained.
 * It reads the battle, and changes nothing.
 */
package muster.battle.why;
