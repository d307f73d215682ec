package muster.infra.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.campaign.round.NewYear;
import muster.infra.axon.EventsTable;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.LogTerms;

/** Adds a game's new entries, and its battles', to the {@link LogIndex}, in the order in which they were stored. */
public final class IndexWriter {
    /** A step also ends where one log's entries pass this many characters. */
    private static final int MOST_LENGTH = 2 << 20;

    private static final String HEAD = """
            with made as (insert into log_index_heads (root, release) values (?, ?) on conflict do nothing returning id)
            select id from made union all select id from log_index_heads where root = ? and release = ?""";

    /** One statement, so that the version, the count and the entries come from the same moment. */
    private static final String MISSING = """
            with held as materialized (select game, entry from log_index_games where id = ?),
            behind as materialized (
              select logs.id, coalesce(held.entry, 0) as entry
              from (select ?::text collate "C" as id, null::int as head union all select id, head from battles where campaign = ?) as logs
              left join held on held.game = logs.id where logs.head is null or logs.head > coalesce(held.entry, 0))
            select games.version, heads.entries, missing.id, missing.n
            from games join log_index_heads as heads on heads.id = ?
            left join (select behind.id, n, position from behind, lateral %s as stored) as missing on true
            where games.id = ? order by missing.position""".formatted(EventsTable.entriesAfter("behind.id", "behind.entry"));

    /** It writes nothing if another has moved the head meanwhile, or the entries have been lost, so the index never has a gap. */
    private static final String ADD = """
            with moved as (
              update log_index_heads set entries = ?, version = ?::bigint
              where id = ? and entries = ? and %s is not distinct from ?::text
              returning id),
            added as (
              insert into log_index_entries select id, given.* from moved, unnest(?::int[], ?::text[], ?::int[], ?::text[]) as given
              returning id, game, entry),
            reached as (
              insert into log_index_games select id, game, max(entry) from added group by id, game
              on conflict (id, game) do update set entry = excluded.entry),
            posted as (
              insert into log_index_terms
              select id, term, block, bits::bit(512) from moved, unnest(?::text[], ?::int[], ?::text[]) as given (term, block, bits)
              on conflict (id, term, block) do update set entries = log_index_terms.entries | excluded.entries)
            select from moved""".formatted(EventsTable.hash("?", "?"));

    /** An entry that the index lacks. */
    private record Missing(String game, int n) {}

    /** An entry as it will be stored. */
    private record Noted(Missing entry, String hash, String body, Set<String> terms) {}

    private record Posting(String term, int block) {}

    /** How far an index has come, and what it lacked at one moment. */
    private static final class Work {
        long index;
        long version;
        int entries;
        final Deque<Missing> missing = new ArrayDeque<>();
    }

    private final Database database;
    private final History history;
    private final Checkpoints checkpoints;
    private final IndexBacklog backlog;

    /** Readers of one game take turns, so that none does again what another is doing. */
    private final Cache<String, Lock> turns;

    IndexWriter(Database database, History history, Checkpoints checkpoints, IndexBacklog backlog, Caches caches) {
        this.database = database;
        this.history = history;
        this.checkpoints = checkpoints;
        this.backlog = backlog;
        turns = caches.create(Caffeine.newBuilder().weakValues(), (root, turn) -> root);
    }

    /** Has the background index a game, such as one that has just been imported. */
    public void expect(GameRef<?> root) {
        backlog.add(root);
    }

    /** Indexes one game that has a long backlog, and says whether there was one. */
    public boolean workOffBacklog() {
        Optional<GameRef<?>> root = backlog.take();
        root.ifPresent(this::catchUp);
        return root.isPresent();
    }

    /** Has a game indexed afresh. The old rows stay for the searches under way, until a server next starts. */
    void restart(GameRef<?> root) {
        database.update("delete from log_index_heads where root = ?", root.id());
    }

    /** Drops the indexes that other releases made, and those that were given up. */
    void dropOld() {
        List<Long> ids = database.list("""
                with dropped as (delete from log_index_heads where release <> ? returning id)
                select id from dropped union
                select id from log_index_games as held where not exists (select from log_index_heads where id = held.id)""", row -> row.getLong(1), Checkpoints.RELEASE);
        for (long id : ids) {
            // The list of its logs goes last, so that what a crash leaves is found again.
            Stream.of("terms", "entries", "games")
                    .forEach(table -> database.update("delete from log_index_" + table + " where id = ?", id));
        }
    }

    /** Afterwards the index holds every entry that was stored before the call. */
    void catchUp(GameRef<?> root) {
        Lock turn = turns.get(root.id(), id -> new ReentrantLock());
        turn.lock();
        try {
            Work work = work(root);
            for (boolean more = true; more && !Thread.currentThread().isInterrupted(); ) {
                if (add(work, step(root, work.missing))) {
                    more = !work.missing.isEmpty();
                } else {
                    work = work(root);
                }
            }
        } finally {
            turn.unlock();
        }
    }

    private Work work(GameRef<?> root) {
        Work work = new Work();
        Supplier<Optional<Long>> head = () -> database.one(
                HEAD, row -> row.getLong(1), root.id(), Checkpoints.RELEASE, root.id(), Checkpoints.RELEASE);
        // The first try finds nothing if another server makes the row at the same moment.
        work.index = head.get().or(head).orElseThrow(Outdated::new);
        Map<String, String> ids = new HashMap<>();
        List<Boolean> rows = database.list(
                MISSING,
                row -> {
                    work.version = row.getLong(1);
                    work.entries = row.getInt(2);
                    String game = row.getString(3);
                    return game != null
                            && work.missing.add(new Missing(ids.computeIfAbsent(game, id -> id), row.getInt(4)));
                },
                work.index,
                root.id(),
                root.id(),
                work.index,
                root.id());
        if (rows.isEmpty()) {
            throw new Outdated();
        }
        return work;
    }

    /** Takes some of the oldest that are missing. Each log is replayed once, however their entries alternate. */
    private List<Noted> step(GameRef<?> root, Deque<Missing> missing) {
        Map<String, List<Missing>> byGame = missing.stream()
                .limit(LogIndex.BLOCK)
                .collect(Collectors.groupingBy(Missing::game, LinkedHashMap::new, Collectors.toList()));
        Map<Missing, Noted> noted = new HashMap<>();
        byGame.forEach((game, entries) -> {
            if (!note(root.member(game), entries, noted)) {
                missing.removeIf(entry -> entry.game().equals(game) && !noted.containsKey(entry));
            }
        });
        List<Noted> step = new ArrayList<>();
        while (noted.containsKey(missing.peek())) {
            step.add(noted.get(missing.remove()));
        }
        return step;
    }

    /** False if the log is broken before the last of them. */
    private <P> boolean note(GameRef<P> game, List<Missing> entries, Map<Missing, Noted> noted) {
        int after = entries.get(0).n() - 1;
        int last = entries.get(entries.size() - 1).n();
        // A replay from entry 1 rests on nothing that is remembered, and so needn't have that confirmed.
        if (after > 0 && history.lastUnbroken(game).head() <= after) {
            return false;
        }
        AtomicInteger length = new AtomicInteger();
        AtomicBoolean more = new AtomicBoolean(true);
        history.replay(game, after, written -> {
            // Whoever then asks about a year replays that year alone.
            if (written.entry().n() > 1
                    && !written.entry().eventsOf(NewYear.YearStarted.class).isEmpty()) {
                checkpoints.keepBefore(game, written);
            }
            IndexedEntry indexed = IndexedEntry.of(game, written);
            Noted one = new Noted(
                    new Missing(game.id(), indexed.n()), written.stored().hash(), indexed.json(), LogTerms.of(indexed));
            noted.put(one.entry(), one);
            more.set(length.addAndGet(one.body().length()) < MOST_LENGTH && indexed.n() < last);
            return more.get();
        });
        return !more.get();
    }

    private boolean add(Work work, List<Noted> step) {
        int first = work.entries;
        Map<Posting, BigInteger> postings = new HashMap<>();
        for (int i = 0; i < step.size(); i++) {
            BigInteger bit = BigInteger.ONE.shiftLeft((first + i) % LogIndex.BLOCK);
            for (String term : step.get(i).terms()) {
                postings.merge(new Posting(term, (first + i) / LogIndex.BLOCK), bit, BigInteger::or);
            }
        }
        Optional<Noted> newest = step.stream().reduce((earlier, later) -> later);
        work.entries += step.size();
        return database.any(
                ADD,
                work.entries,
                work.missing.isEmpty() ? work.version : null,
                work.index,
                first,
                newest.map(noted -> noted.entry().game()).orElse(""),
                newest.map(noted -> noted.entry().n()).orElse(0),
                newest.map(Noted::hash).orElse(null),
                IntStream.range(first, work.entries).toArray(),
                step.stream().map(noted -> noted.entry().game()).toArray(String[]::new),
                step.stream().mapToInt(noted -> noted.entry().n()).toArray(),
                step.stream().map(Noted::body).toArray(String[]::new),
                postings.keySet().stream().map(Posting::term).toArray(String[]::new),
                postings.keySet().stream().mapToInt(Posting::block).toArray(),
                postings.values().stream().map(IndexWriter::hex).toArray(String[]::new));
    }

    /** As PostgreSQL reads a string of bits. */
    private static String hex(BigInteger bits) {
        // The bit above the block keeps the leading zeros.
        return "x"
                + HexFormat.of()
                        .formatHex(bits.setBit(LogIndex.BLOCK).toByteArray())
                        .substring(2);
    }
}
