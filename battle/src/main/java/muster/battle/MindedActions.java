package muster.battle;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.game.Action;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Form;

/** Lists a rule system's reports for each side that a seat minds: its own, and a bot's. */
public final class MindedActions {
    private MindedActions() {}

    /** Each of the offered commands must have an optional {@code side}. */
    public static List<Action> of(Battle battle, Sight sight, Function<Side, Stream<Action>> offers) {
        Seat seat = sight.seat();
        return battle.sides().stream()
                .filter(side -> battle.findSide(seat).isPresent() && Checks.minds(seat, side))
                .flatMap(side -> offers.apply(side).map(action -> naming(side, action, seat)))
                .toList();
    }

    private static Action naming(Side side, Action action, Seat seat) {
        boolean own = side.id().equals(seat);
        Form named = action.form().only("side", side.id(), side.name());
        return Action.of(action.label() + (own ? "" : " for " + side.name()), own ? named : named.requiring("side"));
    }
}
