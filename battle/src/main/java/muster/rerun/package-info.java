/**
 * Plays a game's past again with a fix. It only chooses which commands to send, and the rules decide each, so nothing here is
 * needed to verify a log. It works on stored entries, so it may use {@code muster.wire}.
 */
package muster.rerun;
