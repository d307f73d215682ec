/**
 * The umpire's desk, the same round every kind of game: seats, seeds, disputes, proposals, pauses and rewinds.
 * It may touch the kernel, and reaches the play only through {@code Kind}.
 */
package muster.game.desk;
