package muster.game;

import org.jspecify.annotations.Nullable;

/**
 * Marks a command that a rerun sends.
 *
 * @param rerun the entry that began the rerun. For a campaign's hand-off to a battle, that is the campaign's entry
 * @param repeats the voided entry that this one plays again, if it does
 */
public record Repetition(int rerun, @Nullable Integer repeats) {}
