/**
 * What a client can ask of a game: to create it, to command it, and to read it through a seat's eyes.
 * It may touch the store and the seats, and knows nothing of HTTP.
 */
package muster.infra.play;
