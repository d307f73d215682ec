/**
 * The club's public page: the campaigns that are listed, and the members' records over them.
 * It may touch the store and the seats, shows only what a spectator knows, and knows nothing of HTTP.
 */
package muster.infra.club;
