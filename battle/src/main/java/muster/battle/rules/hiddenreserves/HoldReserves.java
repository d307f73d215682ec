package muster.battle.rules.hiddenreserves;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.HeldUnits;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Words;

@Doc(
        "In set-up, secretly holds infantry and cavalry in one reserve area. It replaces any earlier choice, and the list may be empty.")
public record HoldReserves(Zone area, List<UnitId> units) implements BattleCommand, SecretChoice {
    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side side = Checks.ownSide(draft);
        Checks.settingUp(battle, side.id());
        Checks.distinct(units);
        HiddenReservesSettings settings = battle.settings(HiddenReservesSettings.class);
        Refusal.unless(
                units.size() <= settings.quota(side),
                "over-quota",
                "An army of " + Words.count(settings.counted(side), "unit") + " may hold " + settings.quota(side)
                        + " in reserve, not " + units.size() + ".");
        for (UnitId id : units) {
            Unit unit = side.unit(id);
            Refusal.unless(
                    unit.arm().ofTheLine(),
                    "wrong-arm",
                    "Only infantry and cavalry may be held in reserve, and " + unit.name() + " is "
                            + Words.of(unit.arm()) + ".");
            if (HeldUnits.otherHolder(battle, side, id, HiddenReserves.ID).isPresent()) {
                throw HeldUnits.taken(battle, side, id, HiddenReserves.ID);
            }
            Refusal.unless(
                    unit.waiting(),
                    "already-placed",
                    unit.name() + " is " + Words.of(unit.status()) + ", and can't be held in reserve.");
        }
        draft.confide(side.id(), new ReservesHeld(side.id(), area, units));
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> Checks.settingUp(battle, side.id()))) {
            return;
        }
        List<Unit> fit = HeldUnits.free(battle, side, HiddenReserves.ID).stream()
                .filter(unit -> unit.arm().ofTheLine())
                .toList();
        int most = Math.min(
                fit.size(), battle.settings(HiddenReservesSettings.class).quota(side));
        Form form = Form.of(new HoldReserves(Zone.CENTRE, Unit.ids(fit.subList(fit.size() - most, fit.size()))))
                .oneOf("units/*", Unit.choices(fit))
                .between("units", 0, most);
        offers.add("Hold reserves", form);
    }

    @Doc("A side chose its reserve. Secret.")
    public record ReservesHeld(Seat side, Zone area, List<UnitId> units) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(battle, side, reserve -> reserve.holding(area, units));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side)
                    + (units.isEmpty()
                            ? " held no reserve."
                            : " held " + battle.side(side).names(units) + " in reserve, in the " + area + ".");
        }
    }
}
