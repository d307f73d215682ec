/**
 * A game's feed: what a spectator may know, for publishing, told from the index of the log. It only reads.
 * It only grows, since an item depends on nothing that was written after it.
 */
package muster.infra.feed;
