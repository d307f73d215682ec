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
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("In its movement phase, reports the march of the ward whose go it is. An arriving ward must keep to its limits.")
public record ReportWardMarch(
        WardPace pace,

        @Doc(
                "In inches, the nearest that it came to an enemy that it knows of. An arriving ward must give it, if there is one.")
        @Range(max = 10_000)
        @Nullable
        Double nearestEnemy,

        @Doc("A bot's side, when you move its figures.") @Nullable
        Seat side)
        implements BattleCommand {

    @Doc("A pace of march, as it compares with Quick Gait.")
    public enum WardPace {
        SLOWER,
        QUICK_GAIT,
        FASTER
    }

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        WardGo go = checked(battle, Checks.mindedSide(draft, side).id());
        if (go.arriving()) {
            int limit = LateWardsSettings.of(battle).keepAway();
            String rule = "A ward that marches onto the field doesn't come within " + Words.inches(limit)
                    + " of any enemy that it knows of";
            Refusal.unless(
                    pace == WardPace.QUICK_GAIT,
                    "wrong-pace",
                    "A ward marches onto the field at Quick Gait, no faster and no slower.");
            if (nearestEnemy == null) {
                Refusal.unless(!knowsOfEnemy(battle, go), "distance-needed", rule + ": give 'nearestEnemy'.");
            } else {
                Refusal.unless(
                        nearestEnemy > limit
                                || (nearestEnemy == limit && !draft.uses(RuleChange.WITHIN_INCLUDES_THE_LIMIT)),
                        "too-near-the-enemy",
                        rule + ", and " + Words.inches(nearestEnemy) + " is within that.");
            }
        }
        draft.emit(new WardMarched(go.side(), go.ward(), pace, nearestEnemy));
    }

    private static WardGo checked(Battle battle, Seat side) {
        WardGo go = WardGo.in(battle, side, Phase.MOVEMENT, "report a ward's march");
        Refusal.unless(!go.marched(), "already-marched", "This ward's march has been reported.");
        return go;
    }

    private static boolean knowsOfEnemy(Battle battle, WardGo go) {
        return battle.enemyOf(go.side()).units().stream().anyMatch(unit -> unit.onTable() && unit.seen());
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> checked(battle, side.id()))) {
            return;
        }
        WardGo go = checked(battle, side.id());
        int limit = LateWardsSettings.of(battle).keepAway();
        boolean measured = go.arriving() && knowsOfEnemy(battle, go);
        Form form = Form.of(
                new ReportWardMarch(WardPace.QUICK_GAIT, measured ? Double.valueOf(limit + 1) : null, side.id()));
        if (go.arriving()) {
            form = form.only("pace", WardPace.QUICK_GAIT, "Quick Gait").above("nearestEnemy", limit);
        }
        offers.add("Report the ward's march", measured ? form.requiring("nearestEnemy") : form);
    }

    @Doc("The ward whose go it is marched.")
    public record WardMarched(
            Seat side,
            @Nullable WardId ward,
            WardPace pace,
            @Doc("In inches.") @Nullable Double nearestEnemy) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return WardGo.change(battle, go -> new WardGo(side, ward, go.arriving(), true, go.attacked()));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " marched "
                    + LateWardsSettings.of(battle).title(battle, side, ward) + " "
                    + (pace == WardPace.QUICK_GAIT ? "at" : Words.of(pace) + " than") + " Quick Gait"
                    + (nearestEnemy == null ? "." : ", " + Words.inches(nearestEnemy) + " from the enemy.");
        }
    }
}
