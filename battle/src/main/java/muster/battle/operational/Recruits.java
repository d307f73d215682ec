package muster.battle.operational;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.Battle;
import muster.battle.RuleSystem;
import muster.battle.Trait;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.UnitSetup;
import muster.game.form.Scalar;

/** Fits out the units that cards and vedettes add to a roster. */
public final class Recruits {
    private Recruits() {}

    /** The unit as one of that corps. Any trait that another system needs of it comes from the first model that has it. */
    public static UnitSetup join(Battle battle, UnitSetup unit, UnitId id, CorpsId corps, List<Unit> models) {
        SortedMap<String, Scalar> traits = new TreeMap<>(unit.traits());
        traits.put(Corps.NAME.name(), new Scalar(corps.value()));
        Unit bare = Unit.offTable(with(unit, id, traits));
        for (RuleSystem<?, ?> system : battle.systems()) {
            for (Trait<?> trait : system.traits()) {
                if (trait.fault(bare, system.id()).isPresent()) {
                    models.stream()
                            .filter(model -> model.listed().traits().containsKey(trait.name()))
                            .min(Comparator.comparing(model -> model.arm() != unit.arm()))
                            .map(model -> model.listed().traits().get(trait.name()))
                            .ifPresent(value -> traits.putIfAbsent(trait.name(), value));
                }
            }
        }
        return with(unit, id, traits);
    }

    private static UnitSetup with(UnitSetup unit, UnitId id, SortedMap<String, Scalar> traits) {
        return new UnitSetup(
                id,
                unit.name(),
                unit.arm(),
                unit.size(),
                unit.strength(),
                unit.zone(),
                Collections.unmodifiableSortedMap(new TreeMap<>(traits)),
                null,
                null);
    }
}
