/**
 * Casualties that fill the regiments of a command's second division.
 * It may touch the battle's core.
 */
package muster.battle.rules.regimentrecycling;
