package muster.battle.rules.latewards;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * The chits of this turn, and how the late wards have fared. All of it is public.
 *
 * @param late the late wards whose chits have ever gone in
 */
public record Cup(
        List<WardChit> chits,
        List<WardChit> drawn,
        @Nullable WardGo go,
        SortedMap<WardId, Lateness> late) implements RuleState {

    public enum Lateness {
        DUE,
        DELAYED,
        ARRIVED
    }

    static Cup of(Battle battle) {
        return battle.state(Cup.class);
    }

    boolean awaits(Ward ward) {
        return ward.delay() > 0 && late.get(ward.id()) != Lateness.ARRIVED;
    }

    static Battle mark(Battle battle, WardId ward, Lateness now) {
        return battle.changeState(
                Cup.class, cup -> new Cup(cup.chits, cup.drawn, cup.go, Frozen.with(cup.late, ward, now)));
    }
}
