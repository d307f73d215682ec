/**
 * What the operational systems share: the hex map, the counters on it, and corps.
 * It may use the battle's core, and knows no system by name.
 */
package muster.battle.operational;
