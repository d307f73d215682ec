package muster.battle.rules.regimentrecycling;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of the reserve regiments.")
public record RegimentRecyclingView(
        @Doc("Whether a surplus carries on.") boolean carryOver,

        @Doc("The commands of the sides whose secrets this seat knows.")
        List<CorpsView> commands)
        implements RuleView {
    @Doc("A command of two divisions, as it now stands.")
    public record CorpsView(
            Seat side,
            CorpsId id,
            String name,
            List<UnitId> firstDivision,
            List<UnitId> secondDivision,

            @Doc("The lost stands that count toward the next regiment.")
            int casualties,

            @Doc("The regiment that fills next, if any is left.") @Nullable
            UnitId next,

            @Doc("How many more stands it needs.") @Nullable Integer needs,
            @Doc("The filled regiments that may enter.") List<UnitId> ready,
            List<ConfusionRow> confusion) {}

    static RegimentRecyclingView of(Battle battle, RegimentRecyclingSettings settings, Sight sight) {
        return new RegimentRecyclingView(
                settings.carryOver(),
                battle.state(CorpsTallies.class).tallies().stream()
                        .filter(tally -> sight.knows(tally.side()))
                        .map(tally -> view(battle, settings, tally))
                        .toList());
    }

    private static CorpsView view(Battle battle, RegimentRecyclingSettings settings, CorpsTally tally) {
        RecyclingCorps corps = tally.corps();
        Optional<Unit> next = tally.next(battle);
        return new CorpsView(
                tally.side(),
                corps.id(),
                corps.title(),
                corps.firstDivision(),
                corps.secondDivision(),
                tally.casualties(),
                next.map(Unit::id).orElse(null),
                next.map(regiment -> regiment.strength() - tally.casualties()).orElse(null),
                tally.ready(battle),
                settings.tableOf(corps));
    }
}
