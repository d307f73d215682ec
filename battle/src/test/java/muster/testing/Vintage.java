package muster.testing;

import java.util.List;
import muster.game.Referee;

/** The versions of the rules under which a random game is played. */
public record Vintage(int first, int last) {
    public static final Vintage NEWEST = new Vintage(Referee.RULES_VERSION, Referee.RULES_VERSION);

    /** Of three seeds running, one has the newest rules, one older rules, and one takes the newest part of the way through. */
    public static Vintage of(int seed) {
        int older = Referee.FIRST_RULES_VERSION + seed / 3 % (Referee.RULES_VERSION - Referee.FIRST_RULES_VERSION);
        return List.of(NEWEST, new Vintage(older, older), new Vintage(older, Referee.RULES_VERSION))
                .get(seed % 3);
    }

    /** After each command. */
    public void keepUp(Table table) {
        if (table.head() >= 30) {
            table.decideUnder(last);
        }
    }
}
