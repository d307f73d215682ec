package muster.infra.archive;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import muster.game.Refusal;
import muster.game.Submission;
import muster.game.desk.ContinueImport;
import muster.infra.Progress;
import muster.infra.TempFile;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.infra.pictures.PictureStore;
import muster.infra.pictures.Pictures;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.LockedLog;
import muster.infra.store.Store;
import muster.wire.Json;
import org.apache.commons.io.function.Uncheck;

/** Export, audit and import. Archives pass through temporary files, so their size costs no memory and a slow client holds no lock. */
public record Archives(Store store, GameCreator creator, Pictures pictures, PictureStore pictureStore) {

    /**
     * A full umpire exports everything, and anyone else the part that has opened.
     *
     * @param unbroken whether to stop where its log, or one of its battles', is first broken
     */
    public <P> void export(Caller caller, GameRef<P> game, boolean unbroken, TempFile into) {
        GameAccess.admit(store, caller, game);
        GameAccess<P> access = GameAccess.of(store.history()::lastUnbroken, caller, game);
        long before = unbroken ? store.log().firstBreak(game).orElse(Long.MAX_VALUE) : Long.MAX_VALUE;
        String own = game.kind().name();
        ObjectNode header = Json.object()
                .put("format", ArchiveFile.FORMAT)
                .put("version", ArchiveFile.WITHOUT_PICTURES)
                .put("kind", own)
                .put("name", game.kind().title(access.game().play()));
        try (OutputStream out = into.output()) {
            write(out, header);
            ObjectNode heads = Json.object();
            Map<String, Integer> reached = new HashMap<>();
            AtomicLong position = new AtomicLong();
            int last = access.sight().all() ? Integer.MAX_VALUE : lastOpen(access);
            store.log().readWithBattles(game, last, before, (id, entry) -> {
                String name =
                        id.equals(game.id()) ? own : id.substring(game.id().length() + 1);
                ObjectNode line = Json.object()
                        .put("game", name)
                        .<ObjectNode>set("entry", entry.body())
                        .put("hash", entry.hash())
                        .put("position", position.incrementAndGet());
                ObjectNode sealed = entry.sealedFor(access.sight());
                write(out, sealed.isEmpty() ? line : line.set("sealed", sealed));
                reached.put(id, entry.n());
                heads.putObject(name).put("n", entry.n()).put("hash", entry.hash());
            });
            List<PictureStore.StoredPicture> named = pictures.namedIn(game, reached);
            for (PictureStore.StoredPicture picture : named) {
                pictureStore.parts(picture).forEach(part -> write(out, PictureLines.line(picture.id(), part)));
            }
            write(out, Json.object().set("heads", heads));
            if (!named.isEmpty()) {
                // Only now is it known, and the line keeps its length.
                out.flush();
                into.overwriteStart(ByteBuffer.wrap(Json.bytes(header.put("version", ArchiveFile.WITH_PICTURES))));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An archive has no gaps, and holds a rerun whole or not at all. So it may stop short of the last entry that has opened. */
    private int lastOpen(GameAccess<?> access) {
        int opened = access.game().desk().secrets().openedThrough();
        Integer rerun = opened == 0
                ? null
                : store.history().at(access.ref(), opened).desk().timeline().rerun();
        return rerun == null ? opened : rerun - 1;
    }

    private static void write(OutputStream out, JsonNode line) {
        Uncheck.run(() -> out.write(Json.bytes(line)));
        Uncheck.run(() -> out.write('\n'));
    }

    /** Verified first, and then all or nothing. It gets a new id and new tokens. */
    public GameCreator.Founded importFrom(TempFile archive, GameCreator.Founder founder) {
        ArchiveIndex archiveIndex = verified(archive);
        GameCreator.Founded founded = creator.found(archiveIndex.root, founder, transaction -> {
            archiveIndex.file.read(
                    line -> {
                        LockedLog<?> lockedLog = transaction.logOf(line.ref());
                        lockedLog.adopt(line.entry());
                        if (!line.ref().isRoot()
                                && line.entry().n() == archiveIndex.chain(line).head
                                && lockedLog.isOver()) {
                            transaction.release(line.ref());
                        }
                    },
                    new PictureLines(pictureStore::put));
            // Every running game needs a seed of this server's before any of them moves.
            transaction.logs().stream()
                    .filter(Archives::needsTakingUp)
                    .forEach(lockedLog -> lockedLog.append(Submission.byServer(new ContinueImport())));
            transaction.resume();
        });
        store.indexWriter().expect(founded.game());
        return founded;
    }

    private static <P> boolean needsTakingUp(LockedLog<P> lockedLog) {
        return ContinueImport.needed(
                lockedLog.kind(), lockedLog.game().play(), lockedLog.game().desk());
    }

    private static ArchiveIndex verified(TempFile archive) {
        try {
            ArchiveIndex archiveIndex = new ArchiveIndex(archive::input);
            Verifier verifier = new Verifier(archiveIndex, Progress.UNWATCHED);
            Verdict verdict = verifier.run(verifier);
            Refusal.unless(
                    verdict.ok(),
                    "unverified-archive",
                    verdict.fault() + " Import it into the release that wrote it, or a later one.");
            Refusal.unless(
                    archiveIndex.entries > 0,
                    "empty-archive",
                    "The archive holds no entries: nothing had opened to the seat that exported it.");
            Refusal.unless(
                    !verifier.lacksItsCampaign,
                    "campaign-missing",
                    "This battle belongs to a campaign. Import the campaign's archive, which includes it.");
            return archiveIndex;
        } catch (BadArchive fault) {
            throw Refusal.of("bad-archive", requireNonNull(fault.getMessage()));
        }
    }
}
