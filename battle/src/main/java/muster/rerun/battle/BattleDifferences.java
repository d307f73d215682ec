package muster.rerun.battle;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import muster.battle.Battle;
import muster.battle.BattleState;
import muster.battle.Battles;
import muster.battle.RuleSystem;
import muster.battle.result.ResultView;
import muster.game.Sight;
import muster.game.form.Words;
import muster.rerun.Differences;

/** How one table differs from another, as one seat sees the two. */
final class BattleDifferences {
    private BattleDifferences() {}

    static List<String> between(Battle before, Battle after, Sight sight) {
        BattleState was = (BattleState) Battles.KIND.view(before, sight);
        BattleState is = (BattleState) Battles.KIND.view(after, sight);
        Differences found = new Differences();
        found.compare("The battle is", standing(was, after), standing(is, after));
        Differences.pair(
                was.sides(),
                is.sides(),
                BattleState.SideView::id,
                (old, side) -> compare(old, side, found),
                any -> {},
                any -> {});
        for (RuleSystem<?, ?> system : after.systems()) {
            if (!Objects.equals(
                    was.rules().byId().get(system.id()), is.rules().byId().get(system.id()))) {
                found.add("Things stand otherwise under '" + system.listed().name() + "'.");
            }
        }
        return found.sentences();
    }

    private static String standing(BattleState view, Battle battle) {
        ResultView result = view.result();
        if (result != null) {
            return result.winner() == null ? "drawn" : "won by " + battle.nameOf(result.winner());
        }
        return view.inPlay() == null || view.phase() == null
                ? "being set up"
                : "in turn " + view.turn() + " (" + battle.nameOf(view.inPlay()) + ", " + Words.of(view.phase()) + ")";
    }

    private static void compare(BattleState.SideView was, BattleState.SideView is, Differences found) {
        Function<BattleState.UnitView, String> name = unit -> unit.name() + " (" + is.name() + ")";
        Differences.pair(
                was.units(),
                is.units(),
                BattleState.UnitView::id,
                (old, unit) -> {
                    found.compare(name.apply(unit) + " is", where(old), where(unit));
                    if (unit.strength() > 0 && old.strength() > 0) {
                        found.compare(name.apply(unit) + " has a strength of", old.strength(), unit.strength());
                    }
                },
                unit -> found.add(name.apply(unit) + " is now known, and is " + where(unit) + "."),
                unit -> found.add(name.apply(unit) + " is no longer known."));
        is.wings()
                .forEach((zone, state) -> found.compare(
                        "The " + Words.of(zone) + " of " + is.name() + " is",
                        Words.of(requireNonNull(was.wings().get(zone))),
                        Words.of(state)));
    }

    private static String where(BattleState.UnitView unit) {
        return switch (unit.status()) {
            case ON_TABLE -> "on the table in the " + Words.of(unit.zone());
            case OFF_TABLE -> "off the table";
            case DESTROYED -> "destroyed";
            case WITHDRAWN -> "withdrawn";
        };
    }
}
