package muster.infra.news;

import static java.util.Objects.requireNonNullElse;

import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.seats.Holding;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** How far the holder of each seat, and of each key, has read. A claim keeps the mark, and a new player starts with none. */
public record ReadMarks(Store store, Database database) {
    public record ReadMark(
            @Doc("The last entry that has been read, such as the `head` of `/news`.")
            @Range(max = Integer.MAX_VALUE)
            @Nullable
            Integer entry,

            @Doc("In place of `entry`: the `cursor` of `/news/entries`, which covers a campaign's battles too.")
            @Nullable
            String cursor) {}

    public NewsCursor of(Caller caller, GameRef<?> game) {
        Holding holding = caller.holding();
        return NewsCursor.parse(
                "cursor",
                database.one(
                                "select cursor from read_marks where (game, seat, key, log) = (?, ?, ?, ?)",
                                row -> row.getString(1),
                                holding.game(),
                                holding.seat(),
                                holding.keyId(),
                                game.id())
                        .orElse("0"));
    }

    /** It never goes back to an earlier entry, since a device that has slept may send an old one. */
    public void put(Caller caller, GameRef<?> game, ReadMark mark) {
        GameAccess<?> access = GameAccess.of(store, caller, game);
        caller.requireWriter();
        Holding holding = caller.holding();
        if (holding.seat().equals(Seat.SPECTATOR)) {
            throw Refusal.notYours("Many share the spectator's links, so the server doesn't keep what they have read.");
        }
        if ((mark.entry() == null) == (mark.cursor() == null)) {
            throw Refusal.badParameter("Give either 'entry' or 'cursor'.");
        }
        NewsCursor cursor = NewsCursor.parse("cursor", requireNonNullElse(mark.cursor(), String.valueOf(mark.entry())));
        database.update(
                """
                insert into read_marks select game, seat, key, ?, ?, ? from holdings
                where (game, seat, key, holder) = (?, ?, ?, ?) for key share
                on conflict (game, seat, key, log) do update set (entry, cursor) = (excluded.entry, excluded.cursor)
                where excluded.entry > read_marks.entry or excluded.entry = read_marks.entry and ?""",
                game.id(),
                access.requireEntry(cursor.entry(), 0),
                cursor.text(),
                holding.game(),
                holding.seat(),
                holding.keyId(),
                caller.holder(),
                cursor.battle() != null);
        if (caller.member() != null) {
            store.notifier().changed(caller.holder(), null);
        }
    }
}
