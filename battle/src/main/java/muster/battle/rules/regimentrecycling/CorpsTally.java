package muster.battle.rules.regimentrecycling;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Seat;
import muster.game.form.Frozen;

/**
 * How far a command has got with its second division.
 *
 * @param casualties the stands that count toward the next regiment
 * @param unfilled the regiments still to fill, in order
 * @param filled those that are full and haven't entered
 */
public record CorpsTally(Seat side, RecyclingCorps corps, int casualties, List<UnitId> unfilled, List<UnitId> filled) {
    CorpsId id() {
        return corps.id();
    }

    /** It passes over a regiment that an amendment has put on the table, or taken out of the battle. */
    Optional<Unit> next(Battle battle) {
        return unfilled.stream()
                .map(battle.side(side)::unit)
                .filter(Unit::waiting)
                .findFirst();
    }

    List<UnitId> ready(Battle battle) {
        return Arrivals.waiting(battle, side, filled);
    }

    CorpsTally counting(int stands) {
        return new CorpsTally(side, corps, stands, unfilled, filled);
    }

    CorpsTally filling(UnitId regiment) {
        return new CorpsTally(
                side, corps, casualties, Frozen.without(unfilled, regiment::equals), Frozen.plus(filled, regiment));
    }

    CorpsTally releasing(UnitId regiment) {
        return new CorpsTally(side, corps, casualties, unfilled, Frozen.without(filled, regiment::equals));
    }
}
