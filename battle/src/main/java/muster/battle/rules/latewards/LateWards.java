package muster.battle.rules.latewards;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.Offers;
import muster.battle.OrderOfPlay;
import muster.battle.Phase;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Faults;
import muster.game.Listed;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;

/** A chit-draw order of play, in which a go belongs to one ward. */
@Listed(
        name = "Late wards",
        summary = "Wards act in the order that their chits come out of a cup. A late ward arrives only if its chit is"
                + " drawn before its Lethargy chit, and must then march on with care.",
        scenarios = "the-laggard-rearward")
public final class LateWards extends RuleSystem<LateWardsSettings, Cup> {
    static final String ID = "late-wards";

    public LateWards() {
        super(
                ID,
                LateWardsSettings.class,
                Cup.class,
                LateWardsView.class,
                ChitDraw.class,
                ReportWardMarch.class,
                ReportWardAttack.class);
    }

    @Override
    public Cup start(Battle battle) {
        return new Cup(List.of(), List.of(), null, Frozen.noMap());
    }

    @Override
    public void check(Battle battle, Faults faults) {
        List<Ward> wards = settings(battle).wards();
        faults.repeats(wards, Ward::id, "/wards", "ward");
        Map<Seat, Set<UnitId>> named = new HashMap<>();
        for (int i = 0; i < wards.size(); i++) {
            Ward ward = wards.get(i);
            Faults own = faults.under("/wards/" + i);
            SettingsCheck.side(battle, ward.side(), "/side", own)
                    .ifPresent(side -> SettingsCheck.units(
                            side,
                            ward.units(),
                            named.computeIfAbsent(side.id(), id -> new HashSet<>()),
                            "/units",
                            own));
        }
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return settings(battle).wardsOf(side.id()).stream()
                .filter(state(battle)::awaits)
                .flatMap(ward -> ward.units().stream())
                .toList();
    }

    @Override
    public Optional<OrderOfPlay> orderOfPlay() {
        return Optional.of(ChitDraw::next);
    }

    /** Only a side's own movement phase is bound: at other times a move is a recoil or a rout, which no chit governs. */
    @Override
    public void checkMove(Battle battle, Side side, Unit unit, Zone to) {
        WardGo go = state(battle).go();
        if (go == null || !battle.clock().at(side.id(), Phase.MOVEMENT)) {
            return;
        }
        LateWardsSettings settings = settings(battle);
        String acting = settings.title(battle, side.id(), go.ward());
        Refusal.unless(
                Objects.equals(settings.wardOf(side.id(), unit.id()), go.ward()),
                "not-its-chit",
                "This go belongs to " + acting + ", so " + unit.name() + " must wait for its own chit.");
        Refusal.unless(
                !go.arriving() || go.marched(),
                "march-not-reported",
                "Report the march of " + acting + " onto the field first, with 'report-ward-march'.");
    }

    @Override
    public void offer(Battle battle, Side side, Offers offers) {
        offers.reports(ReportWardMarch::offer, ReportWardAttack::offer);
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return LateWardsView.of(battle, sight);
    }
}
