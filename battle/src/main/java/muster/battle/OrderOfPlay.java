package muster.battle;

import java.util.Optional;
import muster.game.Draft;
import muster.game.Seat;

/** Says whose go comes next. A go is one side's three phases. */
public interface OrderOfPlay {
    /** The sides in listed order, once each. */
    OrderOfPlay LISTED = draft -> {
        Battle battle = draft.play();
        Seat last = battle.clock().inPlay();
        Seat first = battle.sides().get(0).id();
        return last == null
                ? Optional.of(first)
                : last.equals(first) ? Optional.of(battle.sides().get(1).id()) : Optional.empty();
    };

    /** Empty ends the turn. At a turn's start no side is in play, and one must be given. */
    Optional<Seat> next(Draft<Battle> draft);
}
