/**
 * Trying house rules on a game that is never stored.
 * It may read the store and the seats, and writes nothing.
 */
package muster.infra.trials;
