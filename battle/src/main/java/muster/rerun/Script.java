package muster.rerun;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.Command;
import muster.game.Entry;
import muster.game.KeptName;
import muster.game.Repeatable;
import muster.game.RerunEdit;
import muster.game.Seat;
import muster.game.Submission;
import muster.game.desk.Proposals;
import muster.game.desk.Rewound;
import muster.wire.Clerk;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Turns the entries that a rerun voids into the commands that it is to send, with its edits made. */
final class Script<P, M> {
    private final Clerk<P> clerk;
    private final List<RerunEdit> edits;
    private final Map<String, Class<?>> commands;

    /** An edit that names an entry which it can't change. */
    record Unfit(Entry entry, int edit, String why) {}

    /** These are left out of {@link #repeats}. */
    final List<Unfit> unfit = new ArrayList<>();

    /** In their order. A rerun takes from near the front. */
    final Deque<Repeat<M>> repeats = new ArrayDeque<>();

    Script(Clerk<P> clerk, List<RerunEdit> edits) {
        this.clerk = clerk;
        this.edits = edits;
        commands = clerk.wire().members(Command.class);
    }

    /** @param besides what an entry of the desk did to the play, as commands of the server's */
    void add(Written<P> written, M place, List<Command> besides) {
        int n = written.entry().n();
        Optional<Repeat<M>> own = requestOf(written).map(request -> repeat(written, request, place, null, true, false));
        Optional<Repeat<M>> edited = own;
        for (int i = 0; i < edits.size(); i++) {
            RerunEdit edit = edits.get(i);
            if (edit instanceof RerunEdit.Insert insert && insert.before() == n) {
                repeats.add(
                        repeat(written, given(insert.seat(), insert.command(), insert.dice()), place, i, false, true));
            } else if (edit instanceof RerunEdit.Drop drop && drop.entry() == n && editable(written, own, i)) {
                edited = Optional.empty();
            } else if (edit instanceof RerunEdit.Replace replace && replace.entry() == n && editable(written, own, i)) {
                Repeat<M> first = own.orElseThrow();
                if (first.seat().equals(Seat.SERVER)) {
                    unfit.add(
                            new Unfit(written.entry(), i, "Entry " + n + " is a deadline, which can only be dropped."));
                } else if (replace.dice() != null || !replace.command().equals(bound(first))) {
                    edited = Optional.of(repeat(
                            written, given(first.seat(), replace.command(), replace.dice()), place, i, false, false));
                }
            }
        }
        edited.ifPresent(repeats::add);
        if (own.isEmpty()) {
            besides.forEach(command -> repeats.add(
                    repeat(written, clerk.request(Submission.byServer(command)), place, null, false, false)));
        }
    }

    Command bound(Repeat<M> repeat) {
        return clerk.wire()
                .submission(repeat.request().command(), repeat.seat(), repeat.by())
                .command();
    }

    private boolean editable(Written<P> written, Optional<Repeat<M>> own, int edit) {
        Entry entry = written.entry();
        String fault = own.isEmpty()
                ? " is no move in the play. Notes, disputes, rewinds and the like stand through any rerun."
                : own.get().by().equals(Seat.SERVER)
                        ? " is the server's own, and follows from the others. Edit one that a seat sent."
                        : null;
        if (fault != null) {
            unfit.add(new Unfit(entry, edit, "Entry " + entry.n() + fault));
        }
        return fault == null;
    }

    private Optional<Clerk.Request> requestOf(Written<P> written) {
        Entry entry = written.entry();
        if (!entry.voidable() || !entry.eventsOf(Rewound.class).isEmpty()) {
            return Optional.empty();
        }
        Clerk.Request request = clerk.requestOf(written.stored());
        if (Repeatable.class.isAssignableFrom(
                requireNonNull(commands.get(request.command().path("type").asText())))) {
            return Optional.of(request);
        }
        return Proposals.repeatableIn(written).map(clerk::request);
    }

    private Clerk.Request given(Seat seat, Command command, @Nullable List<Integer> dice) {
        Clerk.Request request = clerk.request(new Submission(seat, Seat.UMPIRE, command, List.of()));
        if (dice != null) {
            request.command().set("dice", clerk.wire().write(dice));
        }
        return request;
    }

    private Repeat<M> repeat(
            Written<P> written,
            Clerk.Request request,
            M place,
            @Nullable Integer edit,
            boolean again,
            boolean inserted) {
        Map<String, String> numbers = new HashMap<>();
        for (JsonNode fact : written.stored().body().path("facts")) {
            if (fact.path("subject").asText().equals(KeptName.SUBJECT)) {
                numbers.put(
                        KeptName.whatIn(fact.path("given").asText()),
                        fact.path("answer").asText());
            }
        }
        return new Repeat<>(
                written.entry().n(),
                request,
                written.entry().when().withoutPhase(),
                place,
                edit,
                again,
                inserted,
                Map.copyOf(numbers));
    }
}
