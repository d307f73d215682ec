/**
 * Who could see which unit where, entry by entry.
 * It may read the battle's core and the hex map.
 */
package muster.battle.sightings;
