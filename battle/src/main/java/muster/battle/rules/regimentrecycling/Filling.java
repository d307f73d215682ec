package muster.battle.rules.regimentrecycling;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.battle.units.Casualties.LossTaken;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Words;

/** Counts a command's casualties toward its reserve regiments. */
public final class Filling {
    private Filling() {}

    static void count(Draft<Battle> draft, LossTaken loss) {
        for (CorpsTally tally : CorpsTallies.of(draft.play(), loss.side())) {
            if (tally.corps().units().contains(loss.unit())
                    && tally.next(draft.play()).isPresent()) {
                int total = tally.casualties() + loss.amount();
                draft.confide(loss.side(), new CasualtiesCounted(loss.side(), tally.id(), loss.amount(), total));
                fill(draft, loss.side(), tally.id());
            }
        }
    }

    static void fill(Draft<Battle> draft, Seat side, CorpsId command) {
        CorpsTally tally = CorpsTallies.of(draft.play(), side, command);
        List<Unit> full = new ArrayList<>();
        int surplus = tally.casualties();
        for (UnitId id : Arrivals.waiting(draft.play(), side, tally.unfilled())) {
            Unit regiment = draft.play().side(side).unit(id);
            if (regiment.strength() > surplus) {
                break;
            }
            full.add(regiment);
            surplus -= regiment.strength();
        }
        boolean carryOver =
                draft.play().settings(RegimentRecyclingSettings.class).carryOver();
        int left = tally.casualties();
        for (Unit regiment : full) {
            left -= regiment.strength();
            boolean discard = !carryOver && left == surplus;
            draft.confide(
                    side, new RegimentFilled(side, command, regiment.id(), regiment.strength(), discard ? 0 : left));
        }
    }

    @Doc("Lost stands counted toward a command's next reserve regiment. Secret.")
    @News(0)
    public record CasualtiesCounted(
            Seat side,
            CorpsId command,
            int stands,
            @Doc("What it now has toward it.") int total) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return CorpsTallies.change(battle, side, command, tally -> tally.counting(total));
        }

        @Override
        public String summary(Battle battle) {
            return CorpsTallies.title(battle, side, command) + " has " + Words.count(total, "lost stand")
                    + " toward its next regiment.";
        }
    }

    @Doc("Casualties filled a reserve regiment, which may now enter. Secret.")
    public record RegimentFilled(
            Seat side,
            CorpsId command,
            UnitId unit,
            int stands,
            @Doc("The casualties that carry on.") int surplus) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return CorpsTallies.change(
                    battle, side, command, tally -> tally.filling(unit).counting(surplus));
        }

        @Override
        public String summary(Battle battle) {
            return "The casualties of " + CorpsTallies.title(battle, side, command) + " filled "
                    + battle.side(side).unit(unit).name() + ", with " + surplus + " to carry on.";
        }
    }
}
