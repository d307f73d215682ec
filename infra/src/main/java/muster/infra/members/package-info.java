/**
 * The club's people: their devices, their programs' tokens, how they come by seats, and their games at a glance.
 * It may touch the seats, the store, and what reads a game.
 */
package muster.infra.members;
