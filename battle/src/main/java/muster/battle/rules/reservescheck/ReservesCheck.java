package muster.battle.rules.reservescheck;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.Question;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.Arrivals;
import muster.game.Better;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.Refusal;
import muster.game.Sight;

/** The defender checks once a turn for one of its reserve units. */
@Listed(
        name = "Reserves check",
        summary =
                "Once a turn the defender may spend an Order Point to dice for one reserve unit. Each arrival makes the"
                        + " next harder, and on an even die the attacker picks which unit comes.",
        scenarios = "hold-the-ridge")
public final class ReservesCheck extends RuleSystem<ReservesCheckSettings, CheckedReserves> {
    static final String ID = "reserves-check";

    public ReservesCheck() {
        super(
                ID,
                ReservesCheckSettings.class,
                CheckedReserves.class,
                ReservesCheckView.class,
                CheckReserves.class,
                PickReserve.class,
                ReportOrderPoints.class);
    }

    @Override
    public CheckedReserves start(Battle battle) {
        return new CheckedReserves(0, null, List.of(), 0, 0);
    }

    @Override
    public void check(Battle battle, Faults faults) {
        ReservesCheckSettings settings = settings(battle);
        faults.unless(!settings.held().isEmpty(), "/reserves", "The defender must hold at least one unit in reserve.");
        SettingsCheck.side(battle, settings.defender(), "/defender", faults).ifPresent(side -> {
            Set<UnitId> named = new HashSet<>();
            SettingsCheck.units(side, settings.reserves(), named, "/reserves", faults);
            List<UnitId> guns = settings.offBoardArtillery();
            SettingsCheck.units(side, guns, named, "/offBoardArtillery", faults);
            for (int i = 0; i < guns.size(); i++) {
                faults.unless(
                        side.find(guns.get(i))
                                .map(unit -> unit.arm() == Arm.ARTILLERY)
                                .orElse(true),
                        "/offBoardArtillery/" + i,
                        "The unit '" + guns.get(i) + "' is not artillery.");
            }
        });
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return side.id().equals(settings(battle).defender()) ? settings(battle).held() : List.of();
    }

    /** Either side may have to pick one, so both know them. */
    @Override
    public void onStart(Draft<Battle> draft) {
        ReservesCheckSettings settings = settings(draft.play());
        Arrivals.show(draft, settings.defender(), settings.held());
    }

    @Override
    public void checkMove(Battle battle, Side side, Unit unit, Zone to) {
        ReservesCheckSettings settings = settings(battle);
        Refusal.unless(
                !(side.id().equals(settings.defender())
                        && settings.offBoardArtillery().contains(unit.id())),
                "off-board",
                unit.name() + " fires from off the board, and doesn't move.");
    }

    @Override
    public List<Question> questions(Battle battle) {
        return PickReserve.question(battle).stream().toList();
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        CheckReserves.offer(battle, side, offers);
        offers.reports(ReportOrderPoints::offer);
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return ReservesCheckView.of(battle, sight);
    }

    @Override
    public Map<String, Better> betterFaces() {
        return Map.of("reserves check", Better.HIGH);
    }

    @Override
    public Map<String, String> rollLabels() {
        return Map.of("reserves check", "the reserves check of {}");
    }
}
