package muster.infra.store;

import static muster.infra.store.History.BLOCK;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Beginning;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.When;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.infra.axon.EventLog;
import muster.infra.axon.EventsTable;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.wire.Json;

/**
 * Finds the entries that have certain {@link LogTerms} without reading the rest. A search first indexes the entries that
 * are new, so commands pay nothing for it. A background task keeps that backlog short.
 */
public final class LogIndex {

    /** So few entries are read sooner than indexed. */
    private static final int FEW = 16;

    private static final int STEP = 512;
    private static final int MOST_BACKLOG = 4_096;

    /** It writes nothing if another has moved the head meanwhile, or the entries have been lost, so the index never has a gap. */
    private static final String ADD = """
        with moved as (
            insert into log_index_heads
            select * from (values (?::text, ?::int)) as reached (game, entry)
            where %s = ? and ? = coalesce((select entry from log_index_heads where game = reached.game), 0)
            on conflict (game) do update set entry = excluded.entry where log_index_heads.entry = ? returning game)
        insert into log_index
        select game, term, block, entries::bit(128)
        from moved, json_to_recordset(?::json) as added (term text, block int, entries text)
        on conflict (game, term, block) do update set entries = log_index.entries | excluded.entries""".formatted(EventsTable.hash("reached.game", "reached.entry"));

    private static final String NEAREST = """
        select wanted.term, block, entries from unnest(string_to_array(?, ',')) as wanted (term), lateral (
            select block, entries from log_index where game = ? and term = wanted.term and block between ? and ?
            order by block %s limit 1) as nearest""";

    public enum Direction {
        FORWARD,
        BACKWARD
    }

    private record Key(String term, int block) {}

    private record Posting(String term, int block, String bits) {}

    private final Database database;
    private final EventLog log;
    private final Map<GameRef<?>, Integer> backlogged = new ConcurrentHashMap<>();

    LogIndex(Database database, EventLog log) {
        this.database = database;
        this.log = log;
    }

    /** Indexes some more of each long backlog, and says whether any is left. */
    public boolean workOffBacklog() {
        backlogged.forEach((game, head) -> {
            if (!indexMore(game, head)) {
                backlogged.remove(game, head);
            }
        });
        return !backlogged.isEmpty();
    }

    /** Takes word that a game's committed head has moved. */
    void grew(GameRef<?> game, int from, int head) {
        if (head / MOST_BACKLOG > from / MOST_BACKLOG) {
            backlogged.put(game, head);
        }
    }

    /** Has a game indexed again. Its rows stay for the searches under way, since a bit too many does no harm. */
    void restart(GameRef<?> root) {
        database.update("update log_index_heads set entry = 0 where game >= ? and game < ?", root.id(), root.idsEnd());
    }

    /**
     * Gives the reader every entry after {@code after}, through {@code last}, that has a term from each group, and perhaps
     * others. They come a block at a time, each in rising order, for as long as the reader says to go on.
     */
    public void search(
            GameRef<?> game,
            List<List<String>> groups,
            int after,
            int last,
            Direction direction,
            Predicate<List<Integer>> reader) {
        if (after >= last) {
            return;
        }
        List<List<String>> asked = last - after <= FEW ? List.of() : groups;
        boolean behind = !asked.isEmpty();
        while (behind) {
            behind = indexMore(game, last);
        }
        boolean forward = direction == Direction.FORWARD;
        int low = after / BLOCK;
        int high = (last - 1) / BLOCK;
        while (low <= high) {
            List<Posting> nearest = nearest(game, asked, low, high, forward);
            // No block comes sooner than the furthest of the groups' nearest blocks.
            int block = forward ? low : high;
            for (List<String> group : asked) {
                IntSummaryStatistics blocks = nearest.stream()
                        .filter(posting -> group.contains(posting.term()))
                        .mapToInt(Posting::block)
                        .summaryStatistics();
                if (blocks.getCount() == 0) {
                    return;
                }
                block = forward ? Math.max(block, blocks.getMin()) : Math.min(block, blocks.getMax());
            }
            List<Posting> there =
                    block == (forward ? low : high) ? nearest : nearest(game, asked, block, block, forward);
            List<Integer> entries = entries(block, asked, there)
                    .filter(n -> n > after && n <= last)
                    .boxed()
                    .toList();
            if (!entries.isEmpty() && !reader.test(entries)) {
                return;
            }
            if (forward) {
                low = block + 1;
            } else {
                high = block - 1;
            }
        }
    }

    /** The events of these types, whoever may see them, in the entries through {@code last} that also have a term from each group. */
    public void events(
            GameRef<?> game,
            List<String> types,
            List<List<String>> groups,
            int last,
            Direction direction,
            Predicate<List<EventLog.Found>> reader) {
        search(
                game,
                Frozen.plus(groups, LogTerms.types(types, Sight.of(Seat.UMPIRE).seeingAll())),
                0,
                last,
                direction,
                entries -> reader.test(Frozen.without(
                        log.find(game.id(), types, entries.get(0) - 1, entries.get(entries.size() - 1) + 1),
                        found -> found.entry() > last)));
    }

    /** All the events of these types through the entry {@code last}, oldest first. */
    public List<EventLog.Found> events(GameRef<?> game, List<String> types, int last) {
        List<EventLog.Found> all = new ArrayList<>();
        events(game, types, List.of(), last, Direction.FORWARD, found -> {
            all.addAll(found);
            return true;
        });
        return all;
    }

    private List<Posting> nearest(GameRef<?> game, List<List<String>> groups, int low, int high, boolean forward) {
        return groups.isEmpty()
                ? List.of()
                : database.list(
                        NEAREST.formatted(forward ? "asc" : "desc"),
                        row -> new Posting(row.getString(1), row.getInt(2), row.getString(3)),
                        groups.stream().flatMap(List::stream).collect(Collectors.joining(",")),
                        game.id(),
                        low,
                        high);
    }

    private static IntStream entries(int block, List<List<String>> groups, List<Posting> postings) {
        return IntStream.range(0, BLOCK)
                .filter(bit -> groups.stream()
                        .allMatch(group -> postings.stream()
                                .anyMatch(posting -> posting.block() == block
                                        && posting.bits().charAt(bit) == '1'
                                        && group.contains(posting.term()))))
                .map(bit -> block * BLOCK + bit + 1);
    }

    /** Indexes some more of the entries through {@code head}, and says whether any may be left. */
    private boolean indexMore(GameRef<?> game, int head) {
        int done = database.one("select entry from log_index_heads where game = ?", row -> row.getInt(1), game.id())
                .orElse(0);
        if (done >= head) {
            return false;
        }
        int last = Math.min(head, done + STEP);
        String hash = log.extent(game.id(), last).hash();
        if (hash == null) {
            // The database has gone back, and the entries that take these numbers must be indexed in their turn.
            backlogged.remove(game);
            throw new Outdated();
        }
        ArrayNode rows = Json.array();
        read(game, done, last)
                .forEach((key, bits) -> rows.addObject()
                        .put("term", key.term())
                        .put("block", key.block())
                        .put("entries", new String(bits)));
        return database.update(ADD, game.id(), last, hash, done, done, Json.text(rows)) == 0 || last < head;
    }

    private Map<Key, char[]> read(GameRef<?> game, int after, int last) {
        Map<Key, char[]> postings = new HashMap<>();
        BiConsumer<Integer, Stream<String>> post = (entry, terms) -> terms.forEach(term -> postings.computeIfAbsent(
                        new Key(term, (entry - 1) / BLOCK),
                        key -> "0".repeat(BLOCK).toCharArray())[(entry - 1) % BLOCK] = '1');
        for (EventLog.Heading heading : log.headings(game.id(), after, last)) {
            post.accept(
                    heading.entry(), LogTerms.of(heading, game.clerk().wire().read(heading.when(), When.class)));
        }
        List<String> beginnings = game.kind().vocabulary().tagged().stream()
                .filter(Beginning.class::isAssignableFrom)
                .map(Words::tag)
                .toList();
        for (EventLog.Found found : log.outline(game.id(), beginnings, after, last)) {
            String type = found.event().get("type").asText();
            post.accept(found.entry(), LogTerms.of(type, found.audience()));
            if (beginnings.contains(type)) {
                post.accept(found.entry(), LogTerms.of(((Beginning) game.clerk().event(found.event())).begun()));
            }
        }
        return postings;
    }
}
