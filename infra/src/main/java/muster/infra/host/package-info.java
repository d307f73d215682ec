/**
 * The host's list of games, which shows nothing that a seat would keep secret.
 * It may touch the store, and knows nothing of HTTP.
 */
package muster.infra.host;
