/**
 * Rosters as people type them and spreadsheets save them.
 * It may touch the battle's units and the campaign's army lists, and stores nothing.
 */
package muster.api.rosters;
