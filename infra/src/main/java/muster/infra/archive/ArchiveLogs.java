package muster.infra.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import muster.game.Game;
import muster.game.Past;
import muster.game.desk.Rewound;
import muster.infra.Progress;
import muster.infra.StartupFailure;
import muster.infra.TempFile;
import muster.infra.games.GameRef;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.LogSource;
import muster.infra.logs.Search;
import muster.infra.store.History;
import muster.wire.Json;
import muster.wire.StoredEntry;
import muster.wire.Written;
import org.apache.commons.io.function.Uncheck;

/** An archive that has been checked, open for questions. Its entries wait in a temporary file, and only some states in memory. */
public final class ArchiveLogs implements LogSource, Closeable {
    /** Where some JSON lies in the file. */
    private record Extent(long start, int length) {}

    private record Line(GameRef<?> game, Extent stored, Extent indexed) {}

    /** One game's entries, as ordinals among all the lines, and the states from which a replay may start. */
    private static final class Log<P> {
        final List<Integer> ordinals = new ArrayList<>();
        final TreeMap<Integer, Game<P>> states = new TreeMap<>();
    }

    private final GameRef<?> root;
    private final TempFile file;
    private final List<Line> lines = new ArrayList<>();
    private final Map<GameRef<?>, Log<?>> logs = new HashMap<>();

    private ArchiveLogs(GameRef<?> root, TempFile file) {
        this.root = root;
        this.file = file;
    }

    /** Refuses an archive that {@code verify} would find broken, or that this release can't read to its end. */
    public static ArchiveLogs open(Path archive) throws IOException {
        ArchiveIndex archiveIndex = new ArchiveIndex(() -> Files.newInputStream(archive));
        Verifier verifier = new Verifier(archiveIndex, Progress.UNWATCHED);
        ArchiveLogs logs = new ArchiveLogs(archiveIndex.root, new TempFile());
        try {
            Verdict verdict = verifier.run(new ArchiveReplayer.Reader() {
                @Override
                public <P> Written<P> take(EntryLine line, GameRef<P> ref, Game<P> game, Past<P> past) {
                    Written<P> written = verifier.take(line, ref, game, past);
                    logs.add(ref, written, archiveIndex.chain(line).head);
                    return written;
                }
            });
            if (!verifier.followedToTheEnd) {
                throw new BadArchive("It can't be read to its end. " + verdict.fault());
            }
            if (logs.lines.isEmpty()) {
                throw new BadArchive("The archive holds no entries: nothing had opened to the seat that exported it.");
            }
            return logs;
        } catch (RuntimeException failure) {
            logs.close();
            throw failure;
        }
    }

    /** The campaign or lone battle. An archive holds no ids, so it has a new one. */
    public GameRef<?> root() {
        return root;
    }

    private <P> void add(GameRef<P> game, Written<P> written, int head) {
        StoredEntry stored = written.stored();
        Log<P> log = log(game);
        log.ordinals.add(lines.size());
        lines.add(new Line(
                game,
                write(Json.text(
                        Json.array().add(stored.body()).add(stored.hash()).add(stored.sealed()))),
                write(IndexedEntry.of(game, written).json())));
        // So that finding one old state seldom has to find another. A player may take back as many entries as he likes.
        boolean rewound = !written.entry().eventsOf(Rewound.class).isEmpty() && !stored.takesBack();
        if (stored.n() % History.BLOCK == 0 || rewound || (stored.n() == head && game.isRoot())) {
            log.states.put(stored.n(), written.after());
        }
    }

    private Extent write(String json) {
        byte[] bytes = json.getBytes(UTF_8);
        try {
            Extent extent = new Extent(file.size(), bytes.length);
            file.append(ByteBuffer.wrap(bytes));
            return extent;
        } catch (IOException full) {
            throw new StartupFailure("The temporary folder has no room for the game's entries.");
        }
    }

    private String read(Extent extent) {
        return new String(Uncheck.get(() -> file.read(extent.start(), extent.length())), UTF_8);
    }

    @SuppressWarnings("unchecked") // Each log is under its own game.
    private <P> Log<P> log(GameRef<P> game) {
        return (Log<P>) logs.computeIfAbsent(game, key -> new Log<>());
    }

    @Override
    public <P> Game<P> head(GameRef<P> game) {
        return at(game, log(game).ordinals.size());
    }

    @Override
    public <P> Game<P> at(GameRef<P> game, int entry) {
        return fold(game, entry, entry, written -> true);
    }

    @Override
    public <P> void between(GameRef<P> game, int after, int last, Predicate<Written<P>> reader) {
        fold(game, after, last, reader);
    }

    /** From the nearest state that was kept. The reader gets only the entries after {@code after}. */
    private <P> Game<P> fold(GameRef<P> game, int after, int last, Predicate<Written<P>> reader) {
        Map.Entry<Integer, Game<P>> nearest = log(game).states.floorEntry(after);
        Game<P> state = nearest == null ? Game.blank(game.kind()) : nearest.getValue();
        Game<P> previous = state;
        for (boolean more = true; more && state.head() < last; ) {
            // A take-back returns to the state before the last entry, which is still at hand.
            Game<P> held = previous;
            Past<P> past = entry -> (held.head() == entry ? held : at(game, entry)).play();
            Written<P> written = game.clerk().replay(state, past, stored(game, state.head() + 1));
            previous = state;
            state = written.after();
            more = state.head() <= after || reader.test(written);
        }
        return state;
    }

    private StoredEntry stored(GameRef<?> game, int entry) {
        JsonNode parts = Json.parse(
                read(lines.get(ordinal(new Search.EntryRef(game, entry))).stored()));
        return new StoredEntry((ObjectNode) parts.get(0), parts.get(1).asText(), (ObjectNode) parts.get(2));
    }

    @Override
    public void search(Search search, Predicate<IndexedEntry> reader) {
        int first = ordinal(search.first());
        int last = search.last() == null ? lines.size() - 1 : ordinal(search.last());
        for (int i = 0; i <= last - first; i++) {
            Line line = lines.get(search.backward() ? last - i : first + i);
            if (search.battlesToo() || line.game().equals(search.game())) {
                IndexedEntry entry = IndexedEntry.read(read(line.indexed()));
                if (search.describes(entry) && !reader.test(entry)) {
                    return;
                }
            }
        }
    }

    private int ordinal(Search.EntryRef entry) {
        return log(entry.game()).ordinals.get(entry.n() - 1);
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
