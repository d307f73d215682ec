package muster.infra.store;

import java.util.List;
import muster.infra.games.Appended;

/**
 * What one command has just stored, so that this server's streams can tell of it without asking the database.
 *
 * @param passes those of the callers who were live while it held the game's lock
 */
public record CommittedEntries(List<Appended<?>> entries, List<String> passes) {}
