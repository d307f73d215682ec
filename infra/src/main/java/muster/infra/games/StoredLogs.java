package muster.infra.games;

import muster.rerun.StoredLog;

/** The logs of one campaign and its battles, or of a lone battle, for a rerun. */
public interface StoredLogs {
    <P> StoredLog<P> logOf(GameRef<P> game);
}
