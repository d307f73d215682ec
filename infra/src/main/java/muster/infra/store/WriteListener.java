package muster.infra.store;

import muster.infra.games.Appended;

/** Follows one transaction on a game in which some seat has asked for notices. What it stores is part of that transaction. */
public interface WriteListener {
    <P> void appended(Appended<P> appended);

    void beforeCommit(GameTransaction transaction);
}
