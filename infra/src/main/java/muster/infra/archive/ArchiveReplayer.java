package muster.infra.archive;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import muster.game.Game;
import muster.game.Past;
import muster.infra.games.GameRef;
import muster.infra.games.Heads;
import muster.wire.Written;

/** The second pass over an archive: each game's state, entry by entry, keeping only the past that a rewind will need. */
final class ArchiveReplayer implements Heads {
    interface Reader {
        /** Gives the entry's effect on its game. */
        <P> Written<P> take(EntryLine line, GameRef<P> ref, Game<P> game, Past<P> past);
    }

    private static final class Strand<P> {
        final GameRef<P> ref;
        final Map<Integer, P> recalled = new HashMap<>();

        /** By an entry, the earlier ones that nothing after it needs. A player may take back as many as he likes. */
        final Map<Integer, List<Integer>> lastNeeded = new HashMap<>();

        Game<P> game;

        Strand(GameRef<P> ref) {
            this.ref = ref;
            this.game = Game.blank(ref.kind());
        }

        void advance(EntryLine line, ArchiveIndex.Chain chain, Reader reader) {
            Past<P> past = entry -> Optional.ofNullable(recalled.get(entry))
                    .orElseThrow(() -> new BadArchive(line, "doesn't record the rewind that its command makes."));
            game = reader.take(line, ref, game, past).after();
            Integer until = chain.recalled.get(game.head());
            if (until != null) {
                recalled.put(game.head(), game.play());
                lastNeeded.computeIfAbsent(until, entry -> new ArrayList<>()).add(game.head());
            }
            Optional.ofNullable(lastNeeded.remove(game.head())).ifPresent(done -> done.forEach(recalled::remove));
        }
    }

    private final Map<GameRef<?>, Strand<?>> running = new HashMap<>();

    @Override
    @SuppressWarnings("unchecked") // Each strand is under its own game.
    public <P> Game<P> head(GameRef<P> game) {
        return (Game<P>) running.computeIfAbsent(game, Strand::new).game;
    }

    void run(ArchiveIndex archiveIndex, Reader reader) {
        Consumer<EntryLine> advance = line -> {
            running.computeIfAbsent(line.ref(), Strand::new).advance(line, archiveIndex.chain(line), reader);
            // A battle's entries may follow its campaign's last.
            if (!line.ref().isRoot() && line.entry().n() == archiveIndex.chain(line).head) {
                running.remove(line.ref());
            }
        };
        archiveIndex.file.read(advance, null);
    }
}
