/**
 * A campaign's state, and campaigns as a kind of game.
 * It may touch the kernel and the battle's core.
 */
package muster.campaign;
