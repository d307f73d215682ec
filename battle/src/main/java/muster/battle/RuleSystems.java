package muster.battle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import muster.game.Refusal;
import muster.game.form.Tagged;
import muster.game.form.Vocabulary;
import muster.game.form.Widens;

/** Every rule system, as {@code META-INF/services/muster.battle.RuleSystem} lists them. Hooks run in that order. */
public final class RuleSystems {
    private static final List<RuleSystem<?, ?>> ALL = load();
    private static final Map<Class<?>, RuleSystem<?, ?>> OWNERS = owners();

    private RuleSystems() {}

    private static List<RuleSystem<?, ?>> load() {
        List<RuleSystem<?, ?>> systems = new ArrayList<>();
        ServiceLoader.load(RuleSystem.class, RuleSystem.class.getClassLoader()).forEach(systems::add);
        return List.copyOf(systems);
    }

    private static Map<Class<?>, RuleSystem<?, ?>> owners() {
        Map<Class<?>, RuleSystem<?, ?>> owners = new HashMap<>();
        for (RuleSystem<?, ?> system : ALL) {
            system.vocabulary().tagged().forEach(type -> owners.put(type, system));
            system.vocabulary().keys().forEach(key -> owners.put(key.type(), system));
        }
        return owners;
    }

    public static List<RuleSystem<?, ?>> all() {
        return ALL;
    }

    public static Vocabulary vocabulary() {
        return ALL.stream().map(RuleSystem::vocabulary).reduce(Vocabulary.of(), Vocabulary::and);
    }

    static RuleSystem<?, ?> owning(Class<?> type) {
        return requireNonNull(OWNERS.get(type), type::getName);
    }

    /** Refuses a command or change of a system that this battle doesn't use. */
    public static void requireInUse(Battle battle, Tagged record) {
        RuleSystem<?, ?> owner = OWNERS.get(record.getClass());
        if (owner != null
                && !record.getClass().isAnnotationPresent(Widens.class)
                && !battle.systems().contains(owner)) {
            throw Refusal.of(
                    "system-not-in-use",
                    "'" + record.type() + "' belongs to " + owner.id() + ", which this battle doesn't use.");
        }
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
