/**
 * Columns that march to relieve a siege, and the detachments that the besieger sends to stop them.
 * It may touch the battle's core.
 */
package muster.battle.rules.reliefcolumns;
