package muster.battle.operational;

import java.util.List;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Change;
import muster.game.Draft;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("Puts a counter in another hex. A leader's path starts afresh there.")
public record SetCounter(
        Seat side,

        @Doc("The counter's unit. Give this or `flag`.") @Nullable
        UnitId unit,

        @Nullable FlagId flag,
        Hex hex)
        implements Change<Battle> {
    @Override
    public void make(Draft<Battle> draft) {
        Battle battle = draft.play();
        MoveCounter.requireOneName(unit, flag);
        MapCounter counter = MoveCounter.find(battle, battle.side(side), unit, flag, draft.sight());
        MapSystems.map(battle).requireFree(hex, MapBoard.enemyHexes(battle, side));
        draft.emit(new MoveCounter.CounterMoved(
                side, counter.face(), counter.flag(), List.of(hex), MoveCounter.MoveKind.AMENDED));
    }

    static List<Form> forms(Battle battle, Side side, Sight sight) {
        List<MapCounter> counters = MapBoard.of(battle, side.id()).counters();
        if (counters.isEmpty()) {
            return List.of();
        }
        MapCounter first = counters.get(0);
        Set<UnitId> faces = Set.copyOf(MapCounter.faces(counters));
        Form form = Form.of(new SetCounter(side.id(), first.face(), first.flag(), first.hex()))
                .titled("A counter of " + side.name())
                .oneOf("unit", Unit.choices(Frozen.without(side.knownTo(sight), known -> !faces.contains(known.id()))))
                .oneOf("flag", Choice.of(MapCounter.flags(counters), flag -> flag, flag -> "Flag " + flag));
        return List.of(MapSystems.map(battle).whole().narrow(form, "hex"));
    }
}
