package muster.battle.sightings;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.battle.Battle;
import muster.battle.Battles;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.operational.FlagId;
import muster.battle.operational.MapArmy;
import muster.battle.operational.MapBoard;
import muster.battle.operational.MapCounter;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.game.rows.SightingFilter;
import muster.game.rows.Stretches;
import org.jspecify.annotations.Nullable;

/** Gathers what each side's view showed of the units, entry by entry. */
public final class UnitSightings {
    private record Seen(
            Seat by,
            Seat owner,
            @Nullable UnitId unit,
            @Nullable String marker,
            String place) {}

    private final Game<Battle> head;
    private final SightingFilter filter;
    private final Stretches<Seen> stretches = new Stretches<>();

    public UnitSightings(Game<Battle> head, SightingFilter filter) {
        this.head = head;
        this.filter = filter;
    }

    /** Takes the next entry, and the eyes with which the reader may look at it. */
    public void read(Step<Battle> step, Sight reader) {
        Game<Battle> game = step.after();
        Battle battle = game.play();
        Map<Seen, String> seen = new LinkedHashMap<>();
        for (Seat seat : Frozen.concat(game.desk().seating().players(), Battles.KIND.allies(battle))) {
            Sight sight = game.sightOf(Battles.KIND, seat);
            for (Side side : filter.keeps(seat) ? battle.sides() : List.<Side>of()) {
                boolean insider = battle.ended() || sight.knows(side.id());
                boolean readerKnows = battle.ended() || reader.knows(side.id());
                // What an outsider sees of a side, everyone does.
                if (readerKnows || !insider) {
                    noteUnits(battle, seat, side, insider, seen);
                    if (!insider) {
                        noteMarkers(battle, seat, side, readerKnows, seen);
                    }
                }
            }
        }
        seen.keySet()
                .removeIf(one -> !filter.keepsForce(
                                one.unit() == null ? null : one.unit().value())
                        && !filter.keepsForce(one.marker()));
        stretches.next(Stretches.Mark.of(Battles.KIND, game, head), seen);
    }

    private static void noteUnits(Battle battle, Seat seat, Side side, boolean insider, Map<Seen, String> seen) {
        MapArmy army = MapBoard.of(battle, side.id());
        for (Unit unit : side.units(held -> held.inBattle() && (insider || held.seen()))) {
            String place = army.counter(unit.id())
                    .filter(counter -> insider || !counter.hidden())
                    .map(counter -> counter.hex().toString())
                    .orElse(unit.onTable() ? Words.of(unit.zone()) : Words.of(unit.status()));
            seen.put(new Seen(seat, side.id(), unit.id(), null, place), unit.name());
        }
    }

    private static void noteMarkers(Battle battle, Seat seat, Side side, boolean readerKnows, Map<Seen, String> seen) {
        for (MapCounter counter : MapBoard.of(battle, side.id()).counters()) {
            FlagId flag = counter.flag();
            if (flag != null) {
                UnitId under = readerKnows ? counter.unit() : null;
                seen.put(
                        new Seen(
                                seat,
                                side.id(),
                                under,
                                flag.value(),
                                counter.hex().toString()),
                        "Flag " + flag);
            }
        }
        battle.systems().stream()
                .flatMap(system -> system.spotted(battle, side.id()).stream())
                .forEach(spotted -> seen.put(
                        new Seen(seat, side.id(), null, spotted.id(), Words.of(spotted.zone())), spotted.name()));
    }

    public List<UnitSighting> rows() {
        return stretches
                .finish(head.head(), filter.voided())
                .map(stretch -> {
                    Seen seen = stretch.sighting();
                    Stretches.Mark until = stretch.until();
                    return new UnitSighting(
                            seen.by(),
                            seen.unit(),
                            seen.place(),
                            stretch.from().entry(),
                            until == null ? null : until.entry(),
                            stretch.name(),
                            seen.owner(),
                            seen.marker(),
                            requireNonNull(stretch.from().when().turn()),
                            until == null ? null : until.when().turn(),
                            stretch.voided());
                })
                .toList();
    }
}
