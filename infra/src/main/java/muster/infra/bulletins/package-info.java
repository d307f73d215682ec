/**
 * What one entry gives the feed to publish, in the words of the news and the gazette.
 * It may touch only the rules, and reads nothing but that entry and the game on either side of it.
 */
package muster.infra.bulletins;
