package muster.infra.pictures;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.IntStream;
import muster.game.PictureId;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.axon.EventsTable;
import muster.infra.db.Database;

/** The pictures' files, each stored once. Who may see one is not its concern. */
public final class PictureStore {
    private static final int PART = 384 << 10;
    private static final Duration UNNAMED_FOR = Duration.ofDays(30);

    private final Database database;

    /** The time of the last entry before this server started. */
    private final Instant lastPlayed;

    private final long started = System.nanoTime();

    @Doc("A stored picture. Its id is the SHA-256 of the file, once the camera's data is taken out.")
    public record StoredPicture(
            PictureId id,

            @Doc("`image/png`, `image/jpeg` or `image/webp`.")
            String type,

            int width,
            int height,
            @Range(max = PictureFile.MOST_BYTES) int bytes) {}

    public PictureStore(Database database) {
        this.database = database;
        lastPlayed = database.one(
                        "select coalesce(" + EventsTable.LAST_STORED_AT + ", now()) as time",
                        row -> requireNonNull(Database.time(row, "time")))
                .orElseThrow();
    }

    /** Inside a transaction, which must also record who sent or named it. Until then its row is locked against removal. */
    public void put(PictureId id, PictureFile file) {
        database.update(
                "insert into pictures values (?, ?, ?, ?, ?) on conflict (hash) do update set type = excluded.type",
                id,
                file.type(),
                file.width(),
                file.height(),
                file.bytes());
    }

    public Optional<StoredPicture> find(PictureId id) {
        return database.one(
                "select type, width, height, length(file) from pictures where hash = ?",
                row -> new StoredPicture(id, row.getString(1), row.getInt(2), row.getInt(3), row.getInt(4)),
                id);
    }

    /** The file in parts, each fetched when it is reached. All but the last divide by three, as Base64 needs. */
    public Iterable<byte[]> parts(StoredPicture picture) {
        return () -> IntStream.iterate(0, at -> at < picture.bytes(), at -> at + PART)
                .mapToObj(at -> database.one(
                                "select substring(file from ? for ?) from pictures where hash = ?",
                                row -> row.getBytes(1),
                                at + 1,
                                PART,
                                picture.id())
                        .orElseThrow())
                .iterator();
    }

    /**
     * Removes what was uploaded long ago and named by no entry. A clock that has jumped ahead would make every upload look
     * old, so the present is taken to be no later than the last entry before the start, plus the time that the server has run.
     */
    public void removeUnnamed() {
        Instant atLeast = lastPlayed.plusNanos(System.nanoTime() - started);
        database.transaction(() -> {
            database.update(
                    "delete from picture_uploads where uploaded_at < least(now(), ?::timestamptz) - make_interval(days => ?)",
                    atLeast,
                    (int) UNNAMED_FOR.toDays());
            return database.update("""
                    delete from pictures where hash in (
                        select hash from pictures
                        where not exists (select from picture_uploads where hash = pictures.hash)
                            and not exists (select from picture_uses where hash = pictures.hash)
                        for no key update skip locked)""");
        });
    }
}
