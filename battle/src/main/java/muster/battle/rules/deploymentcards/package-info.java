/**
 * Cards that each side plays before the battle, to vary its forces and the game's terms.
 * It may use the battle's core and the operational package, and no other system.
 */
package muster.battle.rules.deploymentcards;
