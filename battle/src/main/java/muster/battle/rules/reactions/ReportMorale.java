package muster.battle.rules.reactions;

import java.util.Comparator;
import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.News;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Reports what the table's own rules did to a unit's morale, as after a melee.")
@Routine
public record ReportMorale(
        UnitId unit,
        UnitMorale morale,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        draft.emit(new MoraleChanged(ChangeFormation.reported(draft, side, unit).side(), unit, morale));
    }

    /** For the rules' own effects, which pass over a unit that is gone or is so already. */
    static void set(Draft<Battle> draft, Seat side, UnitId unit, UnitMorale morale) {
        Fighter fighter = Fighter.of(draft.play(), side, unit);
        if (fighter.unit().onTable() && fighter.morale() != morale) {
            draft.emit(new MoraleChanged(side, unit, morale));
        }
    }

    static void offer(Battle battle, Side side, Offers offers) {
        List<Fighter> all = Fighter.all(battle, side.id());
        all.stream()
                .min(Comparator.comparing(Fighter::morale))
                .map(first -> Form.of(new ReportMorale(first.id(), UnitMorale.SHAKEN, side.id())))
                .ifPresent(form -> offers.add("Report morale", form.oneOf("unit", Fighter.choices(all))));
    }

    @Doc("A unit was shaken, routed or rallied.")
    @News(2)
    public record MoraleChanged(Seat side, UnitId unit, UnitMorale morale) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return ReactionsState.change(
                    battle, side, unit, old -> new ReactionsState.UnitBearing(old.formation(), morale, old.spentOn()));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " is now " + Words.of(morale) + ".";
        }
    }
}
