package muster.battle;

import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.game.Action;
import muster.game.Sight;
import muster.game.form.Form;

/** Helps with commands that report what only the table knows, which a player also sends for a bot's side. */
public final class TableReports {
    private TableReports() {}

    /** The sides for which those eyes may report. */
    public static List<Side> sides(Battle battle, Sight sight) {
        boolean player = battle.findSide(sight.seat()).isPresent();
        return battle.sides().stream()
                .filter(side -> player && Checks.minds(sight.seat(), side))
                .toList();
    }

    /** Lists such reports for each side that the seat minds. */
    public static List<Action> offers(Battle battle, Sight sight, Function<Side, Stream<Action>> ofSide) {
        return sides(battle, sight).stream()
                .flatMap(side -> ofSide.apply(side).map(action -> offer(action.label(), action.form(), side, sight)))
                .toList();
    }

    /** Offers a command that has an optional {@code side}. */
    public static Action offer(String label, Form form, Side side, Sight sight) {
        Form fixed = form.only("side", side.id(), side.name());
        return side.id().equals(sight.seat())
                ? Action.of(label, fixed)
                : Action.of(label + " for " + side.name(), fixed.requiring("side"));
    }

    /** A distance in a sentence, such as {@code 17.5"}. */
    public static String inches(double distance) {
        return BigDecimal.valueOf(distance).stripTrailingZeros().toPlainString() + '"';
    }
}
