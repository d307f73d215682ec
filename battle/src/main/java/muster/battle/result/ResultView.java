package muster.battle.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Status;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("How a battle ended. `winner` is null for a draw.")
public record ResultView(
        @JsonInclude @Nullable Seat winner,
        Result.How how,
        @Doc("The strength that each side lost.") SortedMap<Seat, Integer> losses,
        SortedMap<Seat, List<UnitId>> destroyed,

        @Doc("Victory points, where a rule system counts them.")
        SortedMap<Seat, Integer> points) {

    public static Optional<ResultView> of(Battle battle) {
        return Optional.ofNullable(battle.result())
                .map(result -> new ResultView(
                        result.winner(), result.how(), losses(battle), destroyed(battle), result.points()));
    }

    static SortedMap<Seat, Integer> losses(Battle battle) {
        return Frozen.index(battle.sides(), Side::id, Side::lost);
    }

    static SortedMap<Seat, List<UnitId>> destroyed(Battle battle) {
        return Frozen.index(
                battle.sides(), Side::id, side -> Unit.ids(side.units(unit -> unit.status() == Status.DESTROYED)));
    }
}
