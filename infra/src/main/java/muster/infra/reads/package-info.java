/**
 * A game through one seat's eyes: views, the log, diffs, news, to-do lists and rows.
 * It may touch the store and the seats, changes no game, and knows nothing of HTTP.
 */
package muster.infra.reads;
