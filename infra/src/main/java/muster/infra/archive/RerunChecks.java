package muster.infra.archive;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.campaign.round.battles.LastResults;
import muster.campaign.round.battles.SettleBattle;
import muster.campaign.round.results.ResultEdit;
import muster.campaign.state.battles.BattleKey;
import muster.game.Citation;
import muster.game.Entry;
import muster.game.RerunEdit;
import muster.game.Roll;
import muster.game.Seat;
import muster.game.desk.Proposals;
import muster.game.desk.Rerun;
import muster.game.desk.Timeline;
import muster.game.form.Sealed;
import muster.game.form.Words;
import muster.wire.Clerk;
import muster.wire.Json;
import muster.wire.StoredEntry;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/**
 * Holds one log's reruns to what they point to. The rules take a repeated command, an edit and a kept roll on trust, since
 * they can't read the log. Each entry has been decided again by the time that it comes here.
 */
final class RerunChecks {
    static final String PLANNED = Words.tag(Rerun.RerunPlanned.class);

    /** Who may send what is neither a repeat nor an edit. */
    private static final List<Seat> AUTOMATIC = List.of(Seat.SERVER, Seat.BOT, Seat.DEADLINE);

    /** What is kept of an entry until the last one that points to it. */
    private static final class Earlier {
        final Seat seat;
        final String request;
        final List<Roll> rolls;

        /** For each roll, the latest entry that kept it. */
        final int[] keptBy;

        final @Nullable Outcome outcome;
        int repeatedIn;

        Earlier(Clerk.Request request, Entry entry) {
            this.seat = request.seat();
            this.request = digest(request);
            rolls = entry.rolls();
            keptBy = new int[rolls.size()];
            outcome = Outcome.of(entry).orElse(null);
        }
    }

    private record Outcome(BattleKey battle, @Nullable Seat winner, Map<Seat, Integer> losses) {
        static Optional<Outcome> of(Entry entry) {
            return entry.eventsOf(SettleBattle.BattleSettled.class).stream()
                    .findFirst()
                    .map(settled -> new Outcome(settled.battle(), settled.winner(), settled.losses()));
        }

        /** Armies may now be smaller, and so lose less. */
        boolean fits(Outcome given) {
            return battle.equals(given.battle)
                    && Objects.equals(winner, given.winner)
                    && losses.entrySet().stream()
                            .allMatch(side ->
                                    side.getValue() <= given.losses.getOrDefault(side.getKey(), side.getValue()));
        }
    }

    /** The rerun that is under way, with the edits that it has yet to make. */
    private record Open(Citation entry, List<String> commands, List<Outcome> results, Set<Integer> dropped) {}

    private final BackReferences references;
    private final Map<Integer, Earlier> earlier = new HashMap<>();
    private @Nullable Open open;

    RerunChecks(BackReferences references) {
        this.references = references;
    }

    /** The entry that began the rerun that is under way. */
    @Nullable
    Integer underWay() {
        return open == null ? null : open.entry().entry();
    }

    /** Whether a hand-off that nothing calls for may be the rerun's own. {@link #take} then checks what it says. */
    boolean explains(StoredEntry handOff) {
        if (open == null) {
            return false;
        }
        ObjectNode command = handOff.command();
        String type = command.path("type").asText();
        boolean itsOwn = type.equals(Words.tag(LastResults.DropBattle.class))
                || (type.equals(Words.tag(SettleBattle.class)) && command.has("retold"));
        return handOff.repeats() != null
                || (itsOwn
                        && command.at("/cause/entry").intValue() == open.entry().entry()
                        && command.at("/cause/hash")
                                .asText()
                                .equals(open.entry().hash()));
    }

    <P> void take(EntryLine line, Clerk<P> clerk, Written<P> written) {
        Entry entry = written.entry();
        Timeline timeline = written.after().desk().timeline();
        if (entry.repeats() != null) {
            checkRepeat(line, entry.repeats(), clerk.requestOf(written.stored()), timeline);
        } else if (open != null && entry.rerun() != null) {
            checkNew(line, open, clerk.requestOf(written.stored()), entry);
        }
        entry.rolls().forEach(roll -> checkKept(line, roll, timeline));
        if (timeline.rerun() == null) {
            open = null;
        } else if (open == null) {
            open = begun(written);
        }
        if (!earlier.isEmpty()) {
            BackReferences.in(written.stored())
                    .filter(done -> references.lastTo(done) == entry.n())
                    .forEach(earlier::remove);
        }
        if (references.lastTo(entry.n()) > 0) {
            earlier.put(entry.n(), new Earlier(toRepeat(clerk, written), entry));
        }
    }

    private static <P> Clerk.Request toRepeat(Clerk<P> clerk, Written<P> written) {
        return Proposals.repeatableIn(written).map(clerk::request).orElseGet(() -> clerk.requestOf(written.stored()));
    }

    /** Sealed text counts by its hash, since an archive may lack it. */
    private static String digest(Clerk.Request request) {
        ObjectNode command = request.command().deepCopy();
        command.findParents(Sealed.KEY).forEach(field -> ((ObjectNode) field).retain(Sealed.KEY));
        return Json.hash(Json.object()
                .put("seat", request.seat().value())
                .put("by", request.by().value())
                .put("person", request.person())
                .set("command", command));
    }

    private Open begun(Written<?> written) {
        Open rerun = new Open(written.citation(), new ArrayList<>(), new ArrayList<>(), new HashSet<>());
        List<RerunEdit> edits =
                written.entry().eventsOf(Rerun.RerunPlanned.class).get(0).edits();
        JsonNode stored = written.stored()
                .body()
                .path("events")
                .valueStream()
                .filter(event -> event.path("type").asText().equals(PLANNED))
                .findFirst()
                .orElseThrow()
                .path("edits");
        for (int i = 0; i < edits.size(); i++) {
            RerunEdit edit = edits.get(i);
            if (edit instanceof RerunEdit.Insert insert) {
                rerun.commands().add(given(insert.seat(), stored.get(i)));
            } else if (edit instanceof RerunEdit.Replace replace) {
                rerun.commands().add(given(requireNonNull(earlier.get(replace.entry())).seat, stored.get(i)));
            } else if (edit instanceof RerunEdit.Drop drop) {
                rerun.dropped().add(drop.entry());
            } else if (edit instanceof ResultEdit.Result result) {
                rerun.results().add(new Outcome(result.battle(), result.winner(), result.losses()));
            }
        }
        return rerun;
    }

    private static String given(Seat seat, JsonNode edit) {
        ObjectNode command = edit.get("command").deepCopy();
        if (edit.has("dice")) {
            command.set("dice", edit.get("dice"));
        }
        return digest(new Clerk.Request(seat, Seat.UMPIRE, command));
    }

    private void checkRepeat(EntryLine line, int repeats, Clerk.Request request, Timeline timeline) {
        Earlier first = earlier.get(repeats);
        String it = "repeats entry " + repeats;
        if (open == null
                || first == null
                || timeline.cutOf(repeats).map(Timeline.Cut::rerunOf).isEmpty()) {
            throw new BadArchive(line, it + ", which no rerun has voided.");
        }
        if (open.dropped().contains(repeats)) {
            throw new BadArchive(line, it + ", which its rerun drops.");
        }
        if (first.repeatedIn == open.entry().entry()) {
            throw new BadArchive(line, it + ", which its rerun has repeated already.");
        }
        if (!first.request.equals(digest(request))) {
            throw new BadArchive(line, it + ", but has another command or sender.");
        }
        first.repeatedIn = open.entry().entry();
    }

    private void checkNew(EntryLine line, Open rerun, Clerk.Request request, Entry entry) {
        if (!AUTOMATIC.contains(request.by()) && !rerun.commands().remove(digest(request))) {
            throw new BadArchive(line, "is part of a rerun, but repeats no entry and is none of its edits.");
        }
        JsonNode retold = request.command().path("retold");
        if (retold.isMissingNode()) {
            return;
        }
        Outcome outcome = Outcome.of(entry).orElseThrow();
        Stream<Outcome> given = retold.has("fittedFrom")
                ? Stream.ofNullable(earlier.get(retold.get("fittedFrom").intValue()))
                        .flatMap(first -> Stream.ofNullable(first.outcome))
                : rerun.results().stream();
        if (given.noneMatch(outcome::fits)) {
            throw new BadArchive(line, "gives a battle a result that neither an edit nor its earlier result allows.");
        }
    }

    private void checkKept(EntryLine line, Roll roll, Timeline timeline) {
        Roll.Place place = roll.first();
        if (place == null) {
            return;
        }
        Earlier holder = earlier.get(place.entry());
        String forged = "has a forged roll: roll " + roll.k() + " is kept from roll " + place.k() + " of entry "
                + place.entry();
        if (holder == null
                || place.k() < 0
                || place.k() >= holder.rolls.size()
                || holder.rolls.get(place.k()).first() != null
                || timeline.cutOf(place.entry()).isEmpty()) {
            throw new BadArchive(line, forged + ", which is no voided roll of the seed or the table.");
        }
        Roll first = holder.rolls.get(place.k());
        if (first.face() != roll.face()
                || !first.die().equals(roll.die())
                || !first.purpose().equals(roll.purpose())) {
            throw new BadArchive(line, forged + ", which has another face, die or purpose.");
        }
        int keeper = holder.keptBy[place.k()];
        if (keeper > 0 && timeline.cutOf(keeper).isEmpty()) {
            throw new BadArchive(line, forged + ", which entry " + keeper + " keeps already.");
        }
        holder.keptBy[place.k()] = line.entry().n();
    }
}
