package muster.battle.rules.reservescheck;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.RuleState;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.HeldUnits;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * How the defender's checks stand.
 *
 * @param checkedOn the turn of the last check
 * @param picker who has yet to pick the unit that it won
 * @param countedOn the turn for which {@code pointsLeft} holds; any other starts with the usual number
 */
public record CheckedReserves(int checkedOn, @Nullable Seat picker, List<UnitId> picked, int countedOn, int pointsLeft)
        implements RuleState {

    static CheckedReserves of(Battle battle) {
        return battle.state(CheckedReserves.class);
    }

    static List<UnitId> waiting(Battle battle) {
        ReservesCheckSettings settings = ReservesCheckSettings.of(battle);
        return HeldUnits.waiting(battle, settings.defender(), settings.held(), ReservesCheck.ID);
    }

    /** One that has since been destroyed still counts. So does one that the umpire put on, but not one that he put back. */
    static int arrivals(Battle battle) {
        ReservesCheckSettings settings = ReservesCheckSettings.of(battle);
        Set<UnitId> arrived =
                new HashSet<>(Unit.ids(battle.side(settings.defender()).units(Unit::onTable)));
        arrived.addAll(of(battle).picked);
        arrived.retainAll(new HashSet<>(settings.held()));
        waiting(battle).forEach(arrived::remove);
        return arrived.size();
    }

    static int orderPoints(Battle battle) {
        CheckedReserves state = of(battle);
        return !battle.inSetup() && state.countedOn == battle.turn()
                ? state.pointsLeft
                : ReservesCheckSettings.of(battle).orderPoints();
    }

    static int target(Battle battle, int pointsSpent) {
        return ReservesCheckSettings.of(battle).targetAfter(arrivals(battle), pointsSpent);
    }

    /** A pick lapses if an amendment leaves nothing to pick. */
    static Optional<Seat> awaited(Battle battle) {
        CheckedReserves state = of(battle);
        return Optional.ofNullable(state.picker)
                .filter(side ->
                        state.checkedOn == battle.turn() && !waiting(battle).isEmpty());
    }

    static void requireDefender(Battle battle, Seat side, String deed) {
        Checks.onlyThe("defender", ReservesCheckSettings.of(battle).defender(), battle, side, "may " + deed);
    }
}
