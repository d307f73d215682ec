package muster.infra.pictures;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.game.Audience;
import muster.game.Command;
import muster.game.NamedPictures;
import muster.game.PictureId;
import muster.game.Refusal;
import muster.game.Seat;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.games.Heads;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.seats.Member;
import muster.infra.store.Store;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/** Who may upload, name and see a picture. A seat has those that it sent, and those named in an entry that it may read. */
public record Pictures(Store store, Database database, PictureStore files, long mostForAGame) {
    public static final long MOST_FOR_A_GAME = 500L << 20;

    /** One event that names a picture. */
    private record Use(String game, int entry, Audience audience, PictureId picture) {}

    /** For a set-up, which has no game yet. With no organiser, it is the host's. */
    public PictureStore.StoredPicture uploadForSetup(byte[] body, @Nullable Member organiser) {
        PictureFile file = PictureFile.clean(body);
        return keep("", organiser == null ? Seat.HOST : new Seat(organiser.id()), file.id(), file);
    }

    public PictureStore.StoredPicture upload(Caller caller, GameRef<?> game, byte[] body) {
        GameAccess<?> access = GameAccess.of(store, caller, game);
        caller.requireWriter();
        if (access.seat().equals(Seat.SPECTATOR)) {
            throw Refusal.notYours("Only a player or the umpire may upload a picture.");
        }
        PictureFile file = PictureFile.clean(body);
        PictureId id = file.id();
        requireRoom(caller, game, id, file);
        return keep(game.root(), uploader(caller), id, file);
    }

    /** A guest general has his own uploads, apart from those of the seat that he plays for. */
    private static Seat uploader(Caller caller) {
        return caller.battle() == null ? caller.seat() : new Seat(caller.seat() + "\n" + caller.battle());
    }

    private PictureStore.StoredPicture keep(String root, Seat seat, PictureId id, PictureFile file) {
        database.transaction(() -> {
            files.put(id, file);
            return database.update(
                    "insert into picture_uploads values (?, ?, ?, now()) on conflict (game, seat, hash) do update set uploaded_at = now()",
                    root,
                    seat,
                    id);
        });
        return new PictureStore.StoredPicture(id, file.type(), file.width(), file.height(), file.bytes().length);
    }

    /** Only what the seat has is counted, since a refusal would otherwise tell of the pictures that are hidden from it. */
    private void requireRoom(Caller caller, GameRef<?> game, PictureId uploaded, PictureFile file) {
        Map<PictureId, Integer> sizes = new HashMap<>();
        database.list("""
                select hash, length(file) from pictures where hash in (
                    select hash from picture_uses where root = ? union select hash from picture_uploads where game = ?)""", row -> sizes.put(new PictureId(row.getString(1)), row.getInt(2)), game.root(), game.root());
        sizes.remove(uploaded);
        long room = mostForAGame - file.bytes().length;
        if (total(sizes) > room) {
            sizes.keySet().removeIf(id -> !has(store.history(), caller, game, id));
            if (total(sizes) > room) {
                throw Refusal.pastALimit("A game may have " + (mostForAGame >> 20)
                        + " MB of pictures, and this one has no room for that one.");
            }
        }
    }

    private static long total(Map<PictureId, Integer> sizes) {
        return sizes.values().stream().mapToLong(Integer::longValue).sum();
    }

    private PictureStore.StoredPicture stored(PictureId id) {
        return files.find(id).orElseThrow(() -> unknown(Refusal.Ground.NOT_FOUND));
    }

    public PictureStore.StoredPicture forSetup(PictureId id, @Nullable Member organiser) {
        if (!mayName(organiser, id)) {
            throw unknown(Refusal.Ground.NOT_FOUND);
        }
        return stored(id);
    }

    /** The host can read the database, so an id that he knows is all that he needs. An organiser has his uploads, and the pictures that are open to all in his games. */
    private boolean mayName(@Nullable Member organiser, PictureId id) {
        return organiser == null
                ? files.find(id).isPresent()
                : database.any(
                                "select from picture_uploads where game = '' and seat = ? and hash = ?",
                                organiser.id(),
                                id)
                        || uses(
                                        "game = root and hash = ? and root in (select game from holdings where holder = ? and battle is null)",
                                        id,
                                        organiser.id())
                                .stream()
                                .anyMatch(use -> use.audience().includes(Seat.SPECTATOR));
    }

    public PictureStore.StoredPicture forSeat(Caller caller, GameRef<?> game, PictureId id) {
        GameAccess.of(store, caller, game);
        if (!has(store.history(), caller, game, id)) {
            throw unknown(Refusal.Ground.NOT_FOUND);
        }
        return stored(id);
    }

    public void requireStored(Command command, @Nullable Member organiser) {
        if (!NamedPictures.in(command).stream().allMatch(id -> mayName(organiser, id))) {
            throw unknown(Refusal.Ground.AGAINST_THE_RULES);
        }
    }

    /** Naming a picture shows it to others, so a seat may name only those that it has. */
    public void requireHeld(Heads heads, Caller caller, GameRef<?> game, Command command) {
        if (!NamedPictures.in(command).stream().allMatch(id -> has(heads, caller, game, id))) {
            throw unknown(Refusal.Ground.AGAINST_THE_RULES);
        }
    }

    /** The same words whether it doesn't exist or is hidden. */
    private static Refusal unknown(Refusal.Ground ground) {
        return new Refusal(ground, "no-such-picture", "There is no picture with that id here. Upload it first.");
    }

    private boolean has(Heads heads, Caller caller, GameRef<?> game, PictureId id) {
        return database.any(
                        "select from picture_uploads where game = ? and seat = ? and hash = ?",
                        game.root(),
                        uploader(caller),
                        id)
                || uses("root = ? and hash = ?", game.root(), id).stream()
                        .filter(use ->
                                caller.battle() == null || caller.battle().equals(use.game()))
                        .anyMatch(use -> shows(heads, caller, game, use));
    }

    private static boolean shows(Heads heads, Caller caller, GameRef<?> game, Use use) {
        try {
            GameAccess<?> access = GameAccess.of(heads, caller, game.member(use.game()));
            return access.sight().sees(use.audience()) || access.opened(use.entry());
        } catch (Refusal hiddenByFog) {
            return false;
        }
    }

    /** Those that a game and its battles name, up to each one's entry in {@code last}. */
    public List<PictureStore.StoredPicture> namedIn(GameRef<?> game, Map<String, Integer> last) {
        return uses("root = ?", game.root()).stream()
                .filter(use -> use.entry() <= last.getOrDefault(use.game(), 0))
                .map(Use::picture)
                .distinct()
                .map(this::stored)
                .toList();
    }

    private List<Use> uses(String condition, Object... values) {
        return database.list(
                "select game, entry, audience, hash from picture_uses where " + condition + " order by hash",
                row -> new Use(
                        row.getString(1),
                        row.getInt(2),
                        GameRef.BATTLES.wire().read(Json.parse(row.getString(3)), Audience.class),
                        new PictureId(row.getString(4))),
                values);
    }
}
