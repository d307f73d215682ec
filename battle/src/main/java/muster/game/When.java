package muster.game;

import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("The game's own time. A campaign has `year` and `round`, and a battle has `turn` and `phase`.")
public record When(
        @Nullable Integer year,
        @Nullable String round,
        @Nullable Integer turn,
        @Nullable String phase) {

    /** The round or the turn, as a whole. */
    public When withoutPhase() {
        return phase == null ? this : new When(year, round, turn, null);
    }

    /** Whether it is in that year, round and turn. What is null may be anything. */
    public boolean within(@Nullable Integer inYear, @Nullable String inRound, @Nullable Integer inTurn) {
        return (inYear == null || inYear.equals(year))
                && (inRound == null || inRound.equals(round))
                && (inTurn == null || inTurn.equals(turn));
    }
}
