package muster.battle.rules.reservescheck;

import java.util.List;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the defender's reserves.")
public record ReservesCheckView(
        Seat defender,

        @Doc("The units still in reserve. In set-up, only for those who know the defender's secrets.") @Nullable
        List<UnitId> waiting,

        @Doc("Those of the reserves that fire from off the board. Seen as `waiting` is.") @Nullable
        List<UnitId> offBoardArtillery,

        @Doc("How many reserve units have arrived.") int arrived,

        @Doc("What a check with one Order Point must reach.")
        int target,

        @Doc("What a check with two must reach.") int targetWithSecondPoint,
        @Doc("How many the defender has left in this turn.") int orderPoints,
        @Doc("Whether this turn's check has been made.") boolean checked,
        @Doc("The side whose pick is awaited.") @Nullable Seat picker)
        implements RuleView {

    static ReservesCheckView of(Battle battle, Sight sight) {
        ReservesCheckSettings settings = ReservesCheckSettings.of(battle);
        boolean known = !battle.inSetup() || sight.knows(settings.defender());
        return new ReservesCheckView(
                settings.defender(),
                known ? CheckedReserves.waiting(battle) : null,
                known ? settings.offBoardArtillery() : null,
                CheckedReserves.arrivals(battle),
                CheckedReserves.target(battle, 1),
                CheckedReserves.target(battle, 2),
                CheckedReserves.orderPoints(battle),
                battle.turn() > 0 && CheckedReserves.of(battle).checkedOn() == battle.turn(),
                CheckedReserves.awaited(battle).orElse(null));
    }
}
