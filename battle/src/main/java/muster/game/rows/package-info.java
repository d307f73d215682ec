/**
 * What the rows of dice and of sightings have in common in every kind of game: sums, odds and stretches of entries.
 * It reads entries and states, and knows no rules.
 */
package muster.game.rows;
