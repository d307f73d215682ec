/**
 * The kernel: seats, audiences, dice, refusals, actions and entries, for any kind of game.
 * It may touch the JDK and annotations, and knows of no particular game.
 */
package muster.game;
