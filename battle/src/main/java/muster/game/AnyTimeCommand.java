package muster.game;

/**
 * An umpire's command that doesn't depend on the position, so a proposal of it stays open while play moves on. Only
 * public facts may refuse it, since the proposal lapses in public as soon as it would be refused.
 */
public interface AnyTimeCommand extends UmpireCommand {}
