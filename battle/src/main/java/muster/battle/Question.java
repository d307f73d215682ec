package muster.battle;

import java.util.List;
import muster.game.Action;
import muster.game.Refusal;
import muster.game.Seat;

/**
 * An answer that play waits for. In the fight it stops every phase from ending, and both sides may read it. In
 * set-up it stops only that side from being ready, and only that side reads it. A bot answers with the example.
 *
 * @param what ends the sentence "French must first …"
 */
public record Question(Seat side, String what, Action answer) {
    public static List<Question> pending(Battle battle) {
        return battle.underWay()
                ? battle.systems().stream()
                        .flatMap(system -> system.questions(battle).stream())
                        .toList()
                : List.of();
    }

    public Refusal refusal(Battle battle) {
        return Refusal.of("answer-awaited", battle.nameOf(side) + " must first " + what + ".");
    }
}
