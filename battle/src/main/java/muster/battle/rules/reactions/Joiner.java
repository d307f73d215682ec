package muster.battle.rules.reactions;

import static java.util.Objects.requireNonNullElse;

import muster.battle.UnitId;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("Companies of a battalion that try to join a melee in woods. List it again for companies at another distance.")
public record Joiner(
        UnitId unit,

        @Doc("From the melee, in cm.") @Range(max = MeleeAttack.FARTHEST)
        int distance,

        @Doc("All that it has, if not given.") @Range(min = 1, max = 100) @Nullable
        Integer companies) {
    int count(Fighter battalion) {
        return requireNonNullElse(companies, battalion.companies());
    }
}
