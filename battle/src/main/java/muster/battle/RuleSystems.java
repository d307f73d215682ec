package muster.battle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import muster.game.Refusal;
import muster.game.form.Frozen;
import muster.game.form.Tagged;
import muster.game.form.Vocabulary;
import muster.game.form.Widens;
import muster.game.form.Words;

/** Every rule system, as {@code META-INF/services/muster.battle.RuleSystem} lists them. Hooks run in that order. */
public final class RuleSystems {
    private static final List<RuleSystem<?, ?>> ALL = load();
    private static final Map<Class<?>, List<RuleSystem<?, ?>>> OWNERS = owners();

    private RuleSystems() {}

    private static List<RuleSystem<?, ?>> load() {
        List<RuleSystem<?, ?>> systems = new ArrayList<>();
        ServiceLoader.load(RuleSystem.class, RuleSystem.class.getClassLoader()).forEach(systems::add);
        return List.copyOf(systems);
    }

    private static Map<Class<?>, List<RuleSystem<?, ?>>> owners() {
        Map<Class<?>, List<RuleSystem<?, ?>>> owners = new HashMap<>();
        for (RuleSystem<?, ?> system : ALL) {
            system.vocabulary().tagged().forEach(type -> owners.merge(type, List.of(system), Frozen::concat));
            system.vocabulary().keys().forEach(key -> owners.merge(key.type(), List.of(system), Frozen::concat));
        }
        return owners;
    }

    public static List<RuleSystem<?, ?>> all() {
        return ALL;
    }

    public static Vocabulary vocabulary() {
        Vocabulary all = ALL.stream().map(RuleSystem::vocabulary).reduce(Vocabulary.of(), Vocabulary::and);
        return new Vocabulary(
                all.tagged().stream().distinct().toList(),
                all.keys().stream().distinct().toList());
    }

    static RuleSystem<?, ?> owning(Class<?> type) {
        return requireNonNull(OWNERS.get(type), type::getName).get(0);
    }

    /** Refuses a command or change unless the battle uses a system that has it. */
    public static void requireInUse(Battle battle, Tagged record) {
        List<RuleSystem<?, ?>> owners = OWNERS.get(record.getClass());
        if (owners != null
                && !record.getClass().isAnnotationPresent(Widens.class)
                && Collections.disjoint(battle.systems(), owners)) {
            throw Refusal.of(
                    "system-not-in-use",
                    "'" + record.type() + "' belongs to "
                            + Words.list(owners.stream().map(RuleSystem::id).toList())
                            + ", which this battle doesn't use.");
        }
    }

    /** The first of the battle's systems that has this command. One that only widens the core's is still the core's. */
    static Optional<String> source(Battle battle, Tagged record) {
        List<RuleSystem<?, ?>> owners = OWNERS.getOrDefault(record.getClass(), List.of());
        return owners.stream()
                .filter(system -> battle.settings().byId().containsKey(system.id())
                        && !record.getClass().isAnnotationPresent(Widens.class))
                .map(RuleSystem::id)
                .findFirst();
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
