/**
 * Flags that are revealed on contact, and the fan in which a leader's corps then deploys.
 * It may use the battle's core and the operational package, and no other system.
 */
package muster.battle.rules.hiddenforces;
