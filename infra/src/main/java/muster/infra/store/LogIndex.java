package muster.infra.store;

import static java.util.Objects.requireNonNullElse;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.game.Game;
import muster.game.form.Frozen;
import muster.infra.axon.EventLog;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.LogSource;
import muster.infra.logs.LogTerms;
import muster.infra.logs.Search;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/**
 * Finds entries by their {@link LogTerms}, and tells them, without reading or replaying the log. A search first has the
 * {@link IndexWriter} add the entries that are new, so commands pay nothing for it.
 */
public final class LogIndex implements LogSource {
    /** The entries that one row of the terms has bits for. */
    static final int BLOCK = 512;

    /** So few entries are replayed sooner than looked up. */
    private static final int FEW = 16;

    private static final int MOST_FETCHED = 256;
    private static final int MOST_BLOCKS = 16;

    private static final String BOUNDS = """
            select heads.id, entries, heads.version = games.version,
              (select ordinal from log_index_entries where id = heads.id and game = ? and entry = ?),
              (select ordinal from log_index_entries where id = heads.id and game = ? and entry = ?)
            from games join log_index_heads as heads on root = games.id and release = ? where games.id = ?""";

    private static final String BLOCKS = """
            select block, bit_and(entries) from (
              select block, bit_or(entries) as entries
              from unnest(?::int[], ?::text[], ?::text[]) as wanted (part, first, last), lateral (
                select block, entries from log_index_terms
                where id = ? and term between wanted.first and wanted.last and block between ? and ? offset 0) as found
              group by block, part) as parts
            group by block having count(*) = ? and position(B'1' in bit_and(entries)) > 0
            order by block %s limit %d""";

    /** A large entry is fetched by itself, so that a batch has a bound. */
    private static final String ROWS = """
            select ordinal, entry, case when ? and octet_length(body) < 32768 then body end
            from unnest(?::int[]) with ordinality as wanted (ordinal, place), lateral (
              select game, entry, body from log_index_entries where id = ? and ordinal = wanted.ordinal offset 0) as found
            where ? or game = ? order by place""";

    private static final String RUN = """
            select id, ordinal, entry, case when octet_length(body) < 32768 then body end from log_index_entries
            where id = (select id from log_index_heads where root = ? and release = ?) and game = ? and entry between ? and ?
            order by entry""";

    /**
     * The campaign's entry is sought back from the battle's by ordinal. The planner takes {@code <>} to pass most rows, and
     * so stops at the first. With {@code =} it would read and sort all the earlier ones.
     */
    private static final String POSITION = """
            select ordinal, (
              select entry from log_index_entries as earlier
              where id = found.id and ordinal < found.ordinal and (game = ?)::int <> 0 order by ordinal desc limit 1)
            from log_index_entries as found
            where id = (select id from log_index_heads where root = ? and release = ?) and game = ? and entry = ?""";

    /**
     * Where a battle's entry lies among all of its campaign's. The ordinal counts hidden entries, so no seat may see it.
     *
     * @param follows the campaign's own entry that came last before it
     */
    public record Position(int ordinal, int follows) {}

    /** The ordinals that a search may look at, in one index. */
    private record Bounds(long index, int first, int last) {}

    private record Row(
            long index, int ordinal, int entry, @Nullable String body) {}

    private record Block(int number, BigInteger bits) {}

    private final Database database;
    private final EventLog log;
    private final History history;
    private final IndexWriter writer;

    LogIndex(Database database, EventLog log, History history, IndexWriter writer) {
        this.database = database;
        this.log = log;
        this.history = history;
        this.writer = writer;
    }

    @Override
    public <P> Game<P> head(GameRef<P> game) {
        return history.head(game);
    }

    @Override
    public <P> Game<P> at(GameRef<P> game, int entry) {
        return history.at(game, entry);
    }

    @Override
    public <P> void between(GameRef<P> game, int after, int last, Predicate<Written<P>> reader) {
        history.between(game, after, last, reader);
    }

    @Override
    public void search(Search search, Predicate<IndexedEntry> reader) {
        rows(search, true, rows -> rows.stream().allMatch(row -> reader.test(entry(row))));
    }

    /**
     * Gives the reader the number of every entry of one game after {@code after}, through {@code last}, that the search
     * describes, and perhaps others. Each list lies between two checkpoints, and is in rising order.
     */
    public void numbers(Search search, int after, int last, Predicate<List<Integer>> reader) {
        if (last - after <= FEW) {
            if (last > after) {
                boolean unused = reader.test(
                        IntStream.rangeClosed(after + 1, last).boxed().toList());
            }
        } else {
            rows(
                    search.from(new Search.EntryRef(search.game(), after + 1))
                            .through(new Search.EntryRef(search.game(), last)),
                    false,
                    rows -> rows.stream()
                            .map(Row::entry)
                            .collect(Collectors.groupingBy(
                                    n -> (n - 1) / History.BLOCK, LinkedHashMap::new, Collectors.toList()))
                            .values()
                            .stream()
                            .allMatch(near -> reader.test(near.stream().sorted().toList())));
        }
    }

    /** The stored events of these types, whoever may see them, in the entries through {@code last} that the search describes. */
    public List<EventLog.Found> events(Search search, List<String> types, int last) {
        List<EventLog.Found> all = new ArrayList<>();
        numbers(search.types(types), 0, last, entries -> {
            all.addAll(log.find(search.game().id(), types, entries.get(0) - 1, entries.get(entries.size() - 1) + 1));
            return true;
        });
        return Frozen.without(all, found -> found.entry() > last);
    }

    /** All of a game's. */
    public List<EventLog.Found> events(GameRef<?> game, List<String> types, int last) {
        return events(Search.in(game), types, last);
    }

    /** Whether a search would have to wait long, as after an upgrade. If so, the background takes the game up. */
    public boolean farBehind(GameRef<?> root, int head) {
        boolean behind = head > BLOCK && positionOf(root, head - BLOCK).isEmpty();
        if (behind) {
            writer.expect(root);
        }
        return behind;
    }

    /** Nothing if the index doesn't hold that entry. */
    public Optional<Position> positionOf(GameRef<?> game, int entry) {
        return database.one(
                POSITION,
                row -> new Position(row.getInt(1), row.getInt(2)),
                game.root(),
                game.root(),
                Checkpoints.RELEASE,
                game.id(),
                entry);
    }

    /** A short run of one game's entries. It never waits for the index: what that doesn't hold yet is replayed. */
    public <P> void run(GameRef<P> game, int after, int last, Consumer<IndexedEntry> reader) {
        List<Row> held = last - after <= FEW
                ? List.of()
                : database.list(
                        RUN,
                        row -> new Row(row.getLong(1), row.getInt(2), row.getInt(3), row.getString(4)),
                        game.root(),
                        Checkpoints.RELEASE,
                        game.id(),
                        after + 1,
                        last);
        held.forEach(row -> reader.accept(entry(row)));
        history.between(game, after + held.size(), last, written -> {
            reader.accept(IndexedEntry.of(game, written));
            return true;
        });
    }

    private IndexedEntry entry(Row row) {
        return IndexedEntry.read(Optional.ofNullable(row.body())
                .or(() -> database.one(
                        "select body from log_index_entries where id = ? and ordinal = ?",
                        found -> found.getString(1),
                        row.index(),
                        row.ordinal()))
                .orElseThrow(Outdated::new));
    }

    /** A batch at a time, each larger than the last, since most readers want few. */
    private void rows(Search search, boolean bodies, Predicate<List<Row>> reader) {
        Bounds bounds = bounds(search, true).orElseGet(() -> {
            writer.catchUp(search.game().rootRef());
            return bounds(search, false).orElseThrow(Outdated::new);
        });
        int size = bodies ? 2 * FEW : MOST_FETCHED;
        int low = bounds.first();
        int high = bounds.last();
        while (low <= high) {
            List<Block> blocks = blocks(search, bounds.index(), low / BLOCK, high / BLOCK);
            int[] ordinals = ordinals(blocks, low, high, search.backward());
            for (int from = 0; from < ordinals.length; from += size, size = Math.min(2 * size, MOST_FETCHED)) {
                List<Row> rows = database.list(
                        ROWS,
                        row -> new Row(bounds.index(), row.getInt(1), row.getInt(2), row.getString(3)),
                        bodies,
                        Arrays.copyOfRange(ordinals, from, Math.min(from + size, ordinals.length)),
                        bounds.index(),
                        search.battlesToo(),
                        search.game().id());
                if (!reader.test(rows)) {
                    return;
                }
            }
            if (blocks.size() < MOST_BLOCKS) {
                return;
            }
            int reached = blocks.get(blocks.size() - 1).number();
            low = search.backward() ? low : (reached + 1) * BLOCK;
            high = search.backward() ? reached * BLOCK - 1 : high;
        }
    }

    /** Nothing if the index lacks an end of the search, or with {@code whole} if it may lack any entry between them. */
    private Optional<Bounds> bounds(Search search, boolean whole) {
        Search.EntryRef last = requireNonNullElse(search.last(), search.first());
        return database.one(
                        BOUNDS,
                        row -> {
                            boolean ends = row.getObject(4) != null && row.getObject(5) != null;
                            if (search.last() != null) {
                                return Optional.of(new Bounds(row.getLong(1), row.getInt(4), row.getInt(5)))
                                        .filter(bounds -> ends);
                            }
                            boolean current = row.getBoolean(3);
                            return Optional.of(new Bounds(row.getLong(1), row.getInt(4), row.getInt(2) - 1))
                                    .filter(bounds -> ends && (current || !whole));
                        },
                        search.first().game().id(),
                        search.first().n(),
                        last.game().id(),
                        last.n(),
                        Checkpoints.RELEASE,
                        search.game().root())
                .flatMap(found -> found);
    }

    /** The nearest blocks that have an entry with a term from each group. */
    private List<Block> blocks(Search search, long index, int low, int high) {
        List<List<LogTerms.Range>> groups = search.groups();
        if (groups.isEmpty()) {
            BigInteger all = BigInteger.ONE.shiftLeft(BLOCK).subtract(BigInteger.ONE);
            return IntStream.rangeClosed(0, Math.min(high - low, MOST_BLOCKS - 1))
                    .mapToObj(i -> new Block(search.backward() ? high - i : low + i, all))
                    .toList();
        }
        return database.list(
                BLOCKS.formatted(search.backward() ? "desc" : "asc", MOST_BLOCKS),
                row -> new Block(row.getInt(1), new BigInteger(row.getString(2), 2)),
                IntStream.range(0, groups.size())
                        .flatMap(group -> groups.get(group).stream().mapToInt(range -> group))
                        .toArray(),
                groups.stream().flatMap(List::stream).map(LogTerms.Range::first).toArray(String[]::new),
                groups.stream().flatMap(List::stream).map(LogTerms.Range::last).toArray(String[]::new),
                index,
                low,
                high,
                groups.size());
    }

    private static int[] ordinals(List<Block> blocks, int low, int high, boolean backward) {
        return blocks.stream()
                .flatMapToInt(block -> IntStream.range(0, BLOCK)
                        .map(i -> backward ? BLOCK - 1 - i : i)
                        .filter(block.bits()::testBit)
                        .map(bit -> block.number() * BLOCK + bit))
                .filter(ordinal -> ordinal >= low && ordinal <= high)
                .toArray();
    }
}
