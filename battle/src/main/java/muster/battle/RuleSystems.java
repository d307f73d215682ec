package muster.battle;

import java.util.List;
import muster.game.SystemRegistry;
import muster.game.form.Vocabulary;

/** Every rule system, as {@code META-INF/services/muster.battle.RuleSystem} lists them. Hooks run in that order. */
public final class RuleSystems {
    public static final SystemRegistry<RuleSystem<?, ?>> REGISTRY = new SystemRegistry<>(RuleSystem.class);

    private RuleSystems() {}

    public static List<RuleSystem<?, ?>> all() {
        return REGISTRY.all();
    }

    public static Vocabulary vocabulary() {
        return REGISTRY.vocabulary();
    }
}
