package muster.battle.operational;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Question;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.game.Seat;

/** A rule system that shares the {@link BoardRules}, and what the board asks of it. */
public interface OperationalSystem {
    String id();

    MapSettings settings(Battle battle);

    List<Question> questions(Battle battle);

    /** Whether it has counters come on flag side up. */
    default boolean hides() {
        return false;
    }

    /** Whether it ends a march that comes next to the enemy. */
    default boolean stopsAtContact(Battle battle) {
        return false;
    }

    /** The units that it has added to a side's roster in set-up. */
    default List<UnitId> raised(Battle battle, Side side) {
        return List.of();
    }

    /** The battle without the set-up choices that a side made under this system. */
    default Battle cleared(Battle battle, Seat side) {
        return battle;
    }
}
