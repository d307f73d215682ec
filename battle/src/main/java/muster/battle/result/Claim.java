package muster.battle.result;

import java.util.List;
import muster.battle.Battle;
import muster.game.Seat;
import muster.game.form.Words;

/** A reported result in words, for whoever must answer it. */
public final class Claim {
    private Claim() {}

    /** Whole sentences, which say no more than the reader may know. */
    public static String of(Battle battle, Report report, Seat reader) {
        Seat winner = report.winner();
        List<String> losses = report.losses().entrySet().stream()
                .map(lost -> battle.nameOf(lost.getKey()) + " lost " + lost.getValue())
                .toList();
        return battle.nameOf(report.side()) + " reports "
                + (winner == null ? "a draw" : "a win for " + battle.nameOf(winner))
                + (losses.isEmpty() ? "." : ": " + Words.list(losses) + ".");
    }
}
