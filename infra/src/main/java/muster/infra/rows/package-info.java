/**
 * The dice, the sightings and the standings of a game, as rows for one seat.
 * It reads only through an {@code Asker}, so it serves a stored game and an archive alike.
 */
package muster.infra.rows;
