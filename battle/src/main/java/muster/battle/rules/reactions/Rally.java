package muster.battle.rules.reactions;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("Reports that a shaken or routed unit has rallied, by the table's own rules.")
@Routine
public record Rally(
        UnitId unit,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Fighter fighter = ChangeFormation.reported(draft, side, unit);
        Refusal.unless(!steady(fighter), "already-steady", fighter.name() + " is neither shaken nor routed.");
        ReportMorale.set(draft, fighter.side(), unit, UnitMorale.STEADY);
    }

    private static boolean steady(Fighter fighter) {
        return fighter.morale() == UnitMorale.STEADY;
    }

    static void offer(Battle battle, Side side, Offers offers) {
        List<Fighter> wavering = Frozen.without(Fighter.all(battle, side.id()), Rally::steady);
        wavering.stream()
                .findFirst()
                .map(first -> Form.of(new Rally(first.id(), side.id())))
                .ifPresent(form -> offers.add("Report a rally", form.oneOf("unit", Fighter.choices(wavering))));
    }
}
