package muster.battle.rules.solocommands;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.Casualties.LossTaken;
import muster.battle.units.Casualties.UnitDestroyed;
import muster.battle.units.Casualties.UnitWithdrawn;
import muster.battle.units.MoveUnit.UnitMoved;
import muster.battle.units.SetUnit.UnitAmended;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.RolledInTurn;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

/** How the Reserve answers a zone's losses. */
public final class SoloReserve {
    private static final int NEEDED = 4;
    private static final List<Zone> SERVED_IN_TURN = List.of(Zone.CENTRE, Zone.RIGHT, Zone.LEFT);

    private SoloReserve() {}

    /** Follows what befalls the units of a solo army. */
    static void after(Draft<Battle> draft, SideEvent event) {
        if (event instanceof LossTaken loss) {
            noteLoss(draft, loss.side(), loss.unit());
        } else if (event instanceof UnitMoved moved) {
            dropIfGone(draft, moved.side(), moved.unit());
        } else if (event instanceof UnitDestroyed destroyed) {
            dropIfGone(draft, destroyed.side(), destroyed.unit());
        } else if (event instanceof UnitWithdrawn withdrawn) {
            dropIfGone(draft, withdrawn.side(), withdrawn.unit());
        } else if (event instanceof UnitAmended amended) {
            dropIfGone(draft, amended.side(), amended.unit());
        }
    }

    private static void noteLoss(Draft<Battle> draft, Seat side, UnitId id) {
        SoloArmy army = SoloArmies.of(draft.play(), side);
        Unit unit = draft.play().side(side).unit(id);
        boolean inZone = unit.seen()
                && !unit.waiting()
                && !army.reserve().contains(id)
                && !army.reinforcements().contains(id);
        if (inZone && !army.suffered().contains(unit.zone())) {
            draft.emit(new ZoneSuffered(side, unit.zone()));
        }
    }

    /** A unit that has left the Reserve or the reinforcements doesn't rejoin them by coming back. */
    private static void dropIfGone(Draft<Battle> draft, Seat side, UnitId id) {
        SoloArmy army = SoloArmies.of(draft.play(), side);
        Unit unit = draft.play().side(side).unit(id);
        if (army.reserve().contains(id) && !(unit.onTable() && unit.zone() == Zone.CENTRE)) {
            draft.emit(new UnitLeftCommand(side, id, SoloCommand.RESERVE));
        } else if (army.reinforcements().contains(id) && !unit.waiting()) {
            draft.emit(new UnitLeftCommand(side, id, SoloCommand.REINFORCEMENTS));
        }
    }

    static void answerLosses(Draft<Battle> draft, Seat side, List<Zone> suffered) {
        if (SoloArmies.of(draft.play(), side).awake() || waiting(draft, side).isEmpty()) {
            return;
        }
        List<Zone> calling = new ArrayList<>();
        for (Zone zone : SERVED_IN_TURN) {
            if (suffered.contains(zone) && test(draft, side, zone)) {
                calling.add(zone);
            }
        }
        calling.forEach(zone -> release(draft, side, zone));
    }

    private static List<Unit> waiting(Draft<Battle> draft, Seat side) {
        return new SoloField(draft.play(), side).own(SoloCommand.RESERVE);
    }

    private static boolean test(Draft<Battle> draft, Seat side, Zone zone) {
        SoloCommand command = SoloCommand.of(zone);
        boolean bare =
                SoloField.line(new SoloField(draft.play(), side).own(command)).isEmpty();
        Integer roll = bare
                ? null
                : draft.roll("the call of " + command.phrase() + " on the Reserve", Die.D6, Subject.of(side));
        boolean passed = roll == null || roll >= NEEDED;
        draft.emit(new ZoneTested(side, zone, roll, passed));
        return passed;
    }

    private static void release(Draft<Battle> draft, Seat side, Zone zone) {
        List<Unit> reserve = waiting(draft, side);
        if (reserve.isEmpty()) {
            return;
        }
        List<Integer> rolls = new ArrayList<>();
        for (Unit unit : reserve) {
            rolls.add(draft.rollInTurn(
                    releaseTo(zone),
                    Die.D6,
                    reserve.size() - rolls.size() - 1,
                    Subject.of(Subject.Type.UNIT, unit.id()),
                    Subject.of(side)));
        }
        int highest = Collections.max(rolls);
        boolean ties = SoloCommandsSettings.of(draft.play()).tiesRelease();
        List<UnitId> going = IntStream.range(0, rolls.size())
                .filter(i -> rolls.get(i) >= NEEDED || (ties ? rolls.get(i) == highest : i == rolls.indexOf(highest)))
                .mapToObj(i -> reserve.get(i).id())
                .toList();
        draft.emit(new ReserveReleased(side, zone, going, List.copyOf(rolls)));
    }

    private static String releaseTo(Zone zone) {
        return "the Reserve's release to " + SoloCommand.of(zone).phrase();
    }

    @Doc("A zone of a solo army took a loss. It may call on the Reserve in its side's next command phase.")
    @News(0)
    public record ZoneSuffered(Seat side, Zone zone) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return SoloArmies.change(battle, side, army -> army.sufferingIn(zone));
        }

        @Override
        public String summary(Battle battle) {
            return "The general of " + battle.nameOf(side) + " noted a loss in "
                    + SoloCommand.of(zone).phrase() + ".";
        }
    }

    @Doc("A zone called on the Reserve. With no line units left it needs no `roll`.")
    public record ZoneTested(Seat side, Zone zone, @Nullable Integer roll, boolean passed)
            implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return SoloCommand.of(zone).title() + " (" + battle.nameOf(side) + ") called on the Reserve"
                    + (passed ? "" : " in vain") + ": "
                    + (roll == null ? "it has no line units left." : "it rolled " + roll + ", needing " + NEEDED + ".");
        }
    }

    @Doc("Units of the Reserve went to a zone.")
    @News(3)
    public record ReserveReleased(
            Seat side,
            Zone zone,
            List<UnitId> units,

            @Doc("One for each unit that was in the Reserve, in the roster's order.")
            List<Integer> rolls)
            implements SideEvent, RolledInTurn<Battle> {
        @Override
        public Battle apply(Battle battle) {
            return SoloField.place(battle, side, units, SoloCommand.of(zone));
        }

        @Override
        public List<Stood> stood(Battle battle) {
            List<Unit> reserve = new SoloField(battle, side).own(SoloCommand.RESERVE);
            return IntStream.range(0, rolls.size())
                    .mapToObj(i -> new Stood(
                            releaseTo(zone),
                            rolls.get(i),
                            List.of(Subject.owned(
                                    Subject.Type.UNIT, reserve.get(i).id(), side))))
                    .toList();
        }

        @Override
        public String summary(Battle battle) {
            return "The Reserve of " + battle.nameOf(side) + " sent "
                    + battle.side(side).names(units) + " to "
                    + SoloCommand.of(zone).phrase() + ".";
        }
    }

    @Doc("A unit is no longer with the Reserve or the reinforcements, since it was lost, moved or amended.")
    @News(0)
    public record UnitLeftCommand(Seat side, UnitId unit, SoloCommand command) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            SoloCommand standing = SoloCommand.of(battle.side(side).unit(unit).zone());
            return SoloArmies.change(battle, side, army -> army.placing(List.of(unit), standing));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " is no longer with " + command.phrase() + ".";
        }
    }
}
