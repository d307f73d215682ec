package muster.infra.reads;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import muster.campaign.state.time.Calendar;
import muster.game.Beginning;
import muster.game.Command;
import muster.game.Entry;
import muster.game.Event;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.When;
import muster.game.desk.Seating;
import muster.game.form.Frozen;
import muster.infra.games.GameRef;
import muster.infra.logs.Search;
import muster.wire.Presenter;
import muster.wire.Wire;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Which entries a reader wants. It judges an entry as that reader sees it, so it can't find a secret. */
public record LogFilter(
        @Nullable Integer year,
        @Nullable String round,
        @Nullable Integer turn,
        @Nullable Seat seat,
        List<String> types) {
    public static final LogFilter NONE = new LogFilter(null, null, null, null, List.of());

    /** It describes every entry that passes. */
    Search search(GameRef<?> game, Sight sight) {
        Search search = Search.in(game).types(types, sight).when(year, round, turn);
        return seat == null ? search : search.sentBy(seat);
    }

    /** An entry that begins a turn or a round belongs to that as well. */
    <P> boolean admits(Written<P> written, Presenter<P> reader) {
        Entry entry = written.entry();
        return (seat == null || seat.equals(entry.seat()))
                && (admits(entry.when())
                        || entry.eventsOf(Beginning.class).stream().anyMatch(start -> admits(start.begun())))
                && (types.isEmpty()
                        || reader.showsAny(written, type -> types.stream().anyMatch(type::equalsIgnoreCase)));
    }

    private boolean admits(When when) {
        return when.within(year, round, turn);
    }

    /** A name that nothing can match is most likely misspelt. */
    List<String> warnings(Wire wire, Seating seating) {
        List<String> warnings = new ArrayList<>();
        for (String type : types) {
            List<String> known = Frozen.concat(
                    List.copyOf(wire.members(Event.class).keySet()),
                    List.copyOf(wire.members(Command.class).keySet()));
            if (known.stream().noneMatch(type::equalsIgnoreCase)) {
                warnings.add(unknown("event or command", type, known));
            }
        }
        List<Seat> seats = Frozen.concat(seating.seats(), List.of(Seat.HOST, Seat.SERVER));
        if (seat != null && !seats.contains(seat)) {
            warnings.add(unknown(
                    "seat", seat.value(), seats.stream().map(Seat::value).toList()));
        }
        return warnings;
    }

    private static String unknown(String noun, String name, Collection<String> known) {
        return "This game has no " + noun + " '" + name + "'." + Wire.hint(name, known);
    }

    /** A campaign that has changed its calendar may have had other rounds, so only there is an unknown one no mistake for certain. */
    List<String> roundWarnings(@Nullable Calendar own) {
        List<String> known = requireNonNullElse(own, Calendar.USUAL).rounds().stream()
                .map(one -> one.id().value())
                .toList();
        if (round == null || known.contains(round)) {
            return List.of();
        }
        if (own == null) {
            throw Refusal.badParameter("'round' must be one of " + String.join(", ", known) + ", not '" + round + "'.");
        }
        return List.of(unknown("round", round, known));
    }
}
