package muster.battle.rules.solocommands;

import static java.util.Objects.requireNonNull;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.MoveUnit;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;

/** When a solo army's units may leave their zone. */
final class Crossing {
    private Crossing() {}

    static void check(Battle battle, Side side, Unit unit, Zone to) {
        SoloField field = new SoloField(battle, side.id());
        SoloArmy army = SoloArmies.of(battle, side.id());
        SoloCommand command = field.commandOf(unit);
        Refusal.unless(
                command != SoloCommand.RESERVE || army.awake(),
                "in-reserve",
                unit.name() + " waits in the Reserve until a zone calls on it or the Reserve wakes.");
        Refusal.unless(
                unit.zone().toward(to) == to,
                "not-next-zone",
                "A unit crosses only into the next zone, and from the " + unit.zone() + " that is the centre.");
        boolean ordered = Orders.of(command, army.orders())
                .filter(order -> order.to() == to && order.units().contains(unit.id()))
                .isPresent();
        Refusal.unless(
                ordered || field.facing(unit.zone()).isEmpty(),
                "keeps-to-zone",
                "A command keeps to its own zone while an enemy stands opposite.");
        Refusal.unless(
                !army.defends() || !lastInLine(field, unit),
                "last-line-unit",
                "A defender never takes the last line unit out of a zone.");
    }

    private static boolean lastInLine(SoloField field, Unit unit) {
        return unit.arm().ofTheLine()
                && SoloField.line(field.own(field.commandOf(unit))).size() == 1;
    }

    /** Moves each excess, but for units that have since been lost, moved or left as the last in their zone. */
    static void shift(Draft<Battle> draft, Seat side, List<SoloOrder> orders) {
        for (SoloOrder order : orders) {
            for (UnitId id : order.units()) {
                Battle battle = draft.play();
                SoloField field = new SoloField(battle, side);
                Unit unit = battle.side(side).unit(id);
                Zone to = requireNonNull(order.to());
                if (field.own(order.command()).contains(unit)
                        && !lastInLine(field, unit)
                        && Refusal.passes(() -> MoveUnit.check(battle, battle.side(side), unit, to))) {
                    draft.emit(new MoveUnit.UnitMoved(side, id, unit.zone(), to));
                }
            }
        }
    }
}
