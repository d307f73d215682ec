package muster.battle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import muster.battle.result.DiceBattle;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Frozen;

/** Words what a die is for, and for which unit or side. A roll's own purpose is hashed, so it can't be reworded. */
final class RollLabels {
    private static final Map<String, String> CORE = Map.of(DiceBattle.COMBAT, "the combat of {}");

    private RollLabels() {}

    static Optional<String> of(Battle battle, String purpose, List<Subject> about, Sight sight) {
        Side side = first(about, Subject.Type.COUNTRY)
                .map(Seat::new)
                .flatMap(battle::findSide)
                .orElse(null);
        if (side == null) {
            return Optional.empty();
        }
        Optional<String> unit = first(about, Subject.Type.UNIT)
                .map(UnitId::new)
                .flatMap(side::find)
                .filter(found -> found.seen() || sight.knows(side.id()))
                .map(Unit::name);
        String whose = unit.map(name -> name + " (" + side.name() + ")").orElse(side.name());
        return Optional.of(wording(battle, purpose)
                .map(words -> words.replace("{}", whose))
                .orElseGet(() -> completed(purpose, unit, side.name())));
    }

    private static Optional<String> first(List<Subject> about, Subject.Type type) {
        return Frozen.first(about, subject -> subject.is(type)).map(Subject::id);
    }

    private static Optional<String> wording(Battle battle, String purpose) {
        return Stream.concat(Stream.of(CORE), battle.systems().stream().map(RuleSystem::rollLabels))
                .flatMap(labels -> labels.entrySet().stream())
                .filter(label -> purpose.startsWith(label.getKey()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** The purpose, with whichever of the two names it lacks. */
    private static String completed(String purpose, Optional<String> unit, String side) {
        return purpose
                + unit.filter(name -> !purpose.contains(name))
                        .map(name -> ": " + name)
                        .orElse("")
                + (purpose.contains(side) ? "" : " (" + side + ")");
    }
}
