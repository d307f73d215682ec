package muster.battle.rules.latewards;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import org.jspecify.annotations.Nullable;

@Doc("In its combat phase, reports the attack of the ward whose go it is. An arriving ward may make no Quick Attack.")
public record ReportWardAttack(
        @Doc("Whether it is a Quick Attack.") boolean quick,

        @Doc("A bot's side, when you move its figures.") @Nullable
        Seat side)
        implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        WardGo go = checked(draft.play(), Checks.mindedSide(draft, side).id());
        Refusal.unless(
                !(quick && go.arriving()),
                "no-quick-attack",
                "No Quick Attack may follow a ward's march onto the field.");
        draft.emit(new WardAttacked(go.side(), go.ward(), quick));
    }

    private static WardGo checked(Battle battle, Seat side) {
        WardGo go = WardGo.in(battle, side, Phase.COMBAT, "report a ward's attack");
        Refusal.unless(!go.attacked(), "already-attacked", "This ward's attack has been reported.");
        return go;
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> checked(battle, side.id()))) {
            return;
        }
        Form form = Form.of(new ReportWardAttack(false, side.id()));
        boolean limited = checked(battle, side.id()).arriving();
        offers.add("Report the ward's attack", limited ? form.only("quick", false, "Not a Quick Attack") : form);
    }

    @Doc("The ward whose go it is attacked.")
    public record WardAttacked(
            Seat side,
            @Nullable WardId ward,
            @Doc("Whether it was a Quick Attack.") boolean quick) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return WardGo.change(battle, go -> new WardGo(side, ward, go.arriving(), go.marched(), true));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " made " + (quick ? "a Quick Attack" : "an attack") + " with "
                    + LateWardsSettings.of(battle).title(battle, side, ward) + ".";
        }
    }
}
