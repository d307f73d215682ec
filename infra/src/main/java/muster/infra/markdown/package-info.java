/** Reads the Markdown of players' reports, for the gazette and the feed. It touches nothing that is stored. */
package muster.infra.markdown;
