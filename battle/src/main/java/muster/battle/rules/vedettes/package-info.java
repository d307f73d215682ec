/**
 * Vedettes that infantry sends out and collects again.
 * It may use the battle's core and the operational package, and no other system.
 */
package muster.battle.rules.vedettes;
