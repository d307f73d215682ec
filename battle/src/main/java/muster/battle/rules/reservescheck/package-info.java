/**
 * A defender's reserves, bought with Order Points and picked by whichever side the die favours.
 * It may touch the battle's core.
 */
package muster.battle.rules.reservescheck;
