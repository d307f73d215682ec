package muster.battle.rules.dispatches;

import java.util.List;
import java.util.Map;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Phase;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** From a Freeman's Farm scenario, where Arnold writes to Gates for Learned's brigade. */
@Listed(
        name = "Dispatches",
        summary =
                "A commander spends command points to write for reinforcements, and more to read the reply a turn later."
                        + " A roll says which brigades come, and when.",
        scenarios = "freemans-farm")
public final class Dispatches extends RuleSystem<DispatchesSettings, Postbags> {
    public Dispatches() {
        super(
                "dispatches",
                DispatchesSettings.class,
                Postbags.class,
                DispatchesView.class,
                SendRequest.class,
                ReadReply.class,
                SpendCommandPoints.class,
                ReportRetiring.class,
                Brigades.class,
                DispatchChanges.class);
    }

    @Override
    public Postbags start(Battle battle) {
        return new Postbags(Frozen.noMap());
    }

    @Override
    public void check(Battle battle, Faults faults) {
        DispatchesSettings settings = settings(battle);
        SettingsCheck.bySide(
                battle,
                settings.commanders(),
                "/commanders",
                faults,
                (side, writer, ofSide) -> writer.check(side, settings, ofSide));
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return Headquarters.find(battle, side.id()).stream()
                .flatMap(staff -> staff.stillAway().stream())
                .flatMap(brigade -> brigade.units().stream())
                .toList();
    }

    @Override
    public void onPhaseStart(Draft<Battle> draft, Seat side, Phase phase) {
        if (phase == Phase.MOVEMENT) {
            Brigades.bringOn(draft, side);
        }
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        Headquarters.find(battle, side.id()).ifPresent(staff -> {
            ReadReply.offer(staff, offers);
            SendRequest.offer(staff, offers);
            SpendCommandPoints.offer(staff, offers);
        });
        offers.reports(ReportRetiring::offer);
    }

    @Override
    public List<Form> amendments(Battle battle, Side side, Sight sight) {
        return Headquarters.find(battle, side.id())
                .map(staff -> DispatchChanges.forms(staff, sight))
                .orElse(List.of());
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return DispatchesView.of(battle, settings(battle), sight);
    }

    @Override
    public Map<String, String> rollLabels() {
        return Map.of("reply", "the reply to {}");
    }
}
