/**
 * Creating a game, and carrying out or rehearsing a seat's command.
 * It may touch the store, the seats and the reads, and knows nothing of HTTP.
 */
package muster.infra.commands;
