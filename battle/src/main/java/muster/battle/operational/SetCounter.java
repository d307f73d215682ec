package muster.battle.operational;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.RuleSystems;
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
        RuleSystems.requireInUse(battle, this);
        MoveCounter.requireOneName(unit, flag);
        MapCounter counter = MoveCounter.find(battle, battle.side(side), unit, flag, draft.sight());
        Theatre.map(battle).requireFree(hex, MapBoard.enemyHexes(battle, side));
        draft.emit(new MoveCounter.CounterMoved(
                side, counter.face(), counter.flag(), List.of(hex), MoveCounter.MoveKind.AMENDED));
    }

    static List<Form> forms(Battle battle, Sight sight) {
        List<Form> forms = new ArrayList<>();
        for (Side side : battle.sides()) {
            List<MapCounter> counters = MapBoard.of(battle, side.id()).counters();
            if (!counters.isEmpty()) {
                MapCounter first = counters.get(0);
                List<FlagId> flags = MapCounter.flags(counters);
                Set<UnitId> faces = Set.copyOf(MapCounter.faces(counters));
                Form form = Form.of(new SetCounter(side.id(), first.face(), first.flag(), first.hex()))
                        .titled("A counter of " + side.name())
                        .only("side", side.id(), side.name())
                        .oneOf(
                                "unit",
                                Unit.choices(Frozen.without(side.knownTo(sight), known -> !faces.contains(known.id()))))
                        .oneOf("flag", Choice.of(flags, flag -> flag, flag -> "Flag " + flag));
                forms.add(Theatre.map(battle).whole().narrow(form, "hex"));
            }
        }
        return forms;
    }
}
