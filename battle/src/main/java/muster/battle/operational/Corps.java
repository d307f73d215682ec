package muster.battle.operational;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Trait;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Casualties;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Seat;
import muster.game.form.Choice;

/** The traits of operational units, and the corps that they make up. */
public final class Corps {
    public static final Trait<String> NAME = Trait.text("corps").neededBy(unit -> unit.arm() != Arm.LEADER);
    public static final Trait<Integer> FULL =
            Trait.whole("full", 1, 100_000).orElseGet(unit -> unit.listed().strength());
    public static final Trait<Integer> REDUCED =
            Trait.whole("reduced", 1, 100_000).optional();
    public static final Trait<Boolean> VEDETTE = Trait.flag("vedette").orElse(false);
    static final List<Trait<?>> TRAITS = List.of(NAME, FULL, REDUCED, VEDETTE);

    private static final int MOST = 50;
    private static final Pattern SOUND_NAME = Pattern.compile("[^$\\p{Cc}][^\\p{Cc}]{0,59}");

    private Corps() {}

    public static Optional<CorpsId> of(Unit unit) {
        return NAME.find(unit).map(CorpsId::new);
    }

    /** In the order of the roster. */
    public static List<CorpsId> among(List<Unit> units) {
        return units.stream().flatMap(unit -> of(unit).stream()).distinct().toList();
    }

    public static List<Unit> members(List<Unit> units, CorpsId corps) {
        return units.stream()
                .filter(unit -> of(unit).equals(Optional.of(corps)))
                .toList();
    }

    public static List<Choice> choices(List<CorpsId> corps) {
        return Choice.of(corps, id -> id, CorpsId::value);
    }

    public static boolean vedette(Unit unit) {
        return VEDETTE.find(unit).orElse(false);
    }

    /** Each corps' commander: the first of its leaders among these units. */
    static Map<CorpsId, UnitId> commanders(List<Unit> units) {
        Map<CorpsId, UnitId> commanders = new HashMap<>();
        units.stream()
                .filter(unit -> unit.arm() == Arm.LEADER)
                .forEach(leader -> of(leader).ifPresent(corps -> commanders.putIfAbsent(corps, leader.id())));
        return commanders;
    }

    /** A roster's strength is 1 when it is left out. Unless that is one of its faces, such a unit starts on its full one. */
    public static Optional<Integer> turnedUp(Unit unit) {
        return FULL.find(unit)
                .filter(full ->
                        unit.strength() == 1 && full > 1 && REDUCED.find(unit).orElse(0) != 1);
    }

    static void turnUp(Draft<Battle> draft, Seat side) {
        for (Unit unit : MapSystems.muster(draft.play(), side)) {
            turnedUp(unit).ifPresent(full -> Casualties.setStrength(draft, side, unit.id(), full));
        }
    }

    static void check(Side side, Faults faults) {
        List<CorpsId> all = among(side.units());
        Set<CorpsId> led = commanders(side.units()).keySet();
        faults.unless(
                all.size() <= MOST, "", side.name() + " has " + all.size() + " corps, and the limit is " + MOST + ".");
        for (CorpsId corps : all) {
            checkName(corps, "", faults);
            faults.unless(
                    led.contains(corps),
                    "",
                    "The corps '" + corps + "' of " + side.name() + " needs a unit whose arm is 'leader'.");
        }
        side.units().forEach(unit -> checkFaces(unit, "", faults));
    }

    public static void checkName(CorpsId corps, String pointer, Faults faults) {
        faults.unless(
                SOUND_NAME.matcher(corps.value()).matches()
                        && corps.value().equals(corps.value().strip()),
                pointer,
                "A corps' name is one line of up to 60 characters, not starting with $ or a space.");
    }

    public static void checkFaces(Unit unit, String pointer, Faults faults) {
        faults.unless(
                REDUCED.find(unit).orElse(0) < FULL.find(unit).orElse(Integer.MAX_VALUE),
                pointer,
                "The unit '" + unit.id() + "' must be weaker on its 'reduced' face than on its 'full' one.");
    }
}
