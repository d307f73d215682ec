package muster.battle.units;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.WingState;
import muster.battle.Zone;
import muster.game.Action;
import muster.game.Draft;
import muster.game.News;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Reports how one of your wings stands.")
@Routine
public record ReportWing(
        Zone zone,
        WingState state,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Side army = Checks.reportedSide(draft, side);
        draft.emit(new WingReported(army.id(), zone, state));
    }

    public static void offer(Battle battle, Side side, Offers offers) {
        offers.add(Action.of("Report a wing", new ReportWing(Zone.CENTRE, WingState.HOLDING, side.id())));
    }

    @Doc("A side reported how a wing stands.")
    @News(2)
    public record WingReported(Seat side, Zone zone, WingState state) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeSide(side, army -> army.withWing(zone, state));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " reported the " + zone + " " + Words.of(state) + ".";
        }
    }
}
