package muster.battle;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.game.SystemRegistry;
import muster.game.form.Tagged;
import muster.game.form.Vocabulary;

/** Every rule system, as {@code META-INF/services/muster.battle.RuleSystem} lists them. Hooks run in that order. */
public final class RuleSystems {
    private static final SystemRegistry<RuleSystem<?, ?>> REGISTRY = new SystemRegistry<>(RuleSystem.class);

    private RuleSystems() {}

    public static List<RuleSystem<?, ?>> all() {
        return REGISTRY.all();
    }

    public static Vocabulary vocabulary() {
        return REGISTRY.vocabulary();
    }

    static RuleSystem<?, ?> owning(Class<?> type) {
        return REGISTRY.owning(type);
    }

    /** Refuses a command or change unless the battle uses a system that has it. */
    public static void requireInUse(Battle battle, Tagged record) {
        REGISTRY.requireInUse(system -> battle.settings().byId().containsKey(system.id()), record, "battle");
    }

    static Optional<String> source(Battle battle, Tagged record) {
        return REGISTRY.source(system -> battle.settings().byId().containsKey(system.id()), record);
    }

    /** The system, other than the one that asks, that holds a unit. */
    public static Optional<String> otherHolder(Battle battle, Side side, UnitId unit, String asking) {
        return battle.systems().stream()
                .filter(system -> !system.id().equals(asking)
                        && system.holds(battle, side).contains(unit))
                .map(RuleSystem::id)
                .findFirst();
    }

    /** The side's waiting units that no other system holds. */
    public static List<Unit> freeFor(Battle battle, Side side, String asking) {
        Set<UnitId> held = new HashSet<>();
        battle.systems().stream()
                .filter(system -> !system.id().equals(asking))
                .forEach(system -> held.addAll(system.holds(battle, side)));
        return side.units(unit -> unit.waiting() && !held.contains(unit.id()));
    }
}
