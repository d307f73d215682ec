package muster.battle.result;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.UnitSetup;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;

@Doc("What a campaign lays down for one of its battles, beyond the rosters.")
public record Staging(
        @Doc("Troops that are marching to the battle. They join their side's roster when they arrive.")
        List<Detachment> detachments,

        @Doc("Whether each side brings its own list, by `enlist`.")
        boolean ownLists,

        @Doc("The most that a side's own list may cost, by its units' `points` traits.")
        SortedMap<Seat, Integer> points) {

    public static final Staging NONE = new Staging(List.of(), false, Frozen.noMap());

    @Doc("Units that a roll may bring to the battle, from the second turn or bound.")
    public record Detachment(
            Seat side,
            String name,
            List<UnitSetup> units,
            @Doc("What a d6 must reach.") int arrivesOn,
            boolean arrived) {}

    Staging withArrived(int index) {
        List<Detachment> next = new ArrayList<>(detachments);
        Detachment was = next.get(index);
        next.set(index, new Detachment(was.side(), was.name(), was.units(), was.arrivesOn(), true));
        return new Staging(List.copyOf(next), ownLists, points);
    }

    @Doc("The campaign laid down this battle's terms.")
    @News(2)
    public record BattleStaged(Staging staging) implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.outcome().with(staging));
        }

        @Override
        public String summary(Battle battle) {
            List<String> terms = new ArrayList<>();
            staging.detachments()
                    .forEach(coming ->
                            terms.add(coming.name() + " is marching to join " + battle.nameOf(coming.side()) + "."));
            if (staging.ownLists()) {
                terms.add("Each side brings its own list.");
            }
            staging.points()
                    .forEach((side, most) -> terms.add(battle.nameOf(side) + " may field " + most + " points."));
            return terms.isEmpty() ? "The campaign laid down the battle's terms." : String.join(" ", terms);
        }
    }
}
