package muster.infra.reads;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import muster.game.Seat;
import muster.game.desk.Desk;
import muster.infra.games.Appended;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.seats.Tokens;
import muster.infra.store.CommittedEntries;
import muster.infra.store.History;
import muster.infra.store.Store;
import muster.wire.Presenter;
import org.jspecify.annotations.Nullable;

/** One reader's place in a game's log. It is asked for more only when its reader has room, so a slow one holds nobody up. */
public final class Feed {
    private static final int PAGE = 50;

    /** A page also ends with the entry that takes it past this many bytes. */
    private static final int PAGE_BYTES = 64 << 10;

    /**
     * One message: an entry as JSON, or word of something else.
     *
     * @param event what kind of word it is, or null for an entry
     * @param n the entry after which to resume, once this has been read
     */
    public record Item(@Nullable String event, @Nullable Integer n, String data) {
        /** The reader's last entry is no longer stored, so he must start again. Nothing follows it. */
        public static final Item RESET = new Item("reset", 0, "{}");
    }

    /** The last entry that a reader has, with its hash if he gave that. */
    public record Place(int entry, @Nullable String hash) {}

    private final History history;
    private final Reads reads;
    private final BattleWatch battles;
    private final Tokens tokens;
    private final Caller caller;
    private final GameRef<?> game;

    private int after;
    private @Nullable String afterHash;
    /** The eyes with which commits are read, or null if only the database can say what this seat may see. */
    private final @Nullable Seat eyes;

    private final Queue<CommittedEntries> commits = new ArrayBlockingQueue<>(8);
    private volatile boolean behind = true;

    /** Refuses at once what it would refuse later, while that can still be said with a status. */
    public Feed(
            Store store,
            Reads reads,
            BattleWatch battles,
            Tokens tokens,
            Caller caller,
            GameRef<?> game,
            Place place,
            @Nullable Seat as) {
        GameAccess<?> access = GameAccess.of(store, caller, game);
        this.history = store.history();
        this.reads = reads;
        this.battles = battles;
        this.tokens = tokens;
        this.caller = caller.as(store, game, as);
        this.game = game;

        this.after = place.hash() == null ? access.requireEntry(place.entry(), 0) : place.entry();
        this.afterHash = place.hash() == null ? history.hashOf(game, after) : place.hash();
        // A campaign's stream also tells of its battles, and fog may come to hide a battle from an onlooker.
        boolean plain = caller.token().expires() == null
                && !game.hasBattles()
                && (game.isRoot() || access.game().desk().seating().isPlayer(this.caller.seat()));
        this.eyes = plain ? this.caller.seat() : null;
    }

    /** Takes word of a change, on any thread. Past a few commits, the reader goes back to the database. */
    public void hear(@Nullable CommittedEntries committed) {
        if (committed == null || eyes == null || !commits.offer(committed)) {
            behind = true;
        }
    }

    /** Whether only {@link #next} can tell what has happened. */
    public boolean behind() {
        return behind;
    }

    /** What the queued commits tell, as far as they follow on from each other. It never blocks. */
    public List<Item> atHand() {
        List<Item> items = new ArrayList<>();
        for (CommittedEntries committed = commits.poll(); committed != null && !behind; committed = commits.poll()) {
            for (Appended<?> appended : committed.entries()) {
                String hash = appended.written().stored().hash();
                if (!appended.game().id().equals(game.id()) || hash.equals(afterHash)) {
                    continue;
                }
                if (!Objects.equals(appended.written().before().hash(), afterHash)
                        || !committed.passes().contains(caller.pass())) {
                    behind = true;
                    break;
                }
                afterHash = hash;
                items.add(new Item(null, ++after, shown(appended)));
            }
        }
        return items;
    }

    private <P> String shown(Appended<P> appended) {
        Desk desk = appended.written().after().desk();
        return new Presenter<>(
                        appended.game().clerk(), game.id(), desk.seating().sightOf(requireNonNull(eyes)))
                .json(appended.written(), desk.timeline());
    }

    /** What has happened since the last call. It refuses once the token has died. */
    public List<Item> next() {
        behind = false;
        commits.clear();
        List<Item> items = new ArrayList<>();
        AtomicInteger bytes = new AtomicInteger();
        Place last = new Place(after, afterHash);
        int head = reads.log(caller, game, new Reads.Span(after, null, PAGE), null, LogFilter.NONE, entry -> {
                    after = entry.n();
                    afterHash = entry.hash();
                    Item item = new Item(null, after, json(entry));
                    items.add(item);
                    return bytes.addAndGet(item.data().getBytes(UTF_8).length) < PAGE_BYTES;
                })
                .head();
        if (last.entry() > 0 && !Objects.equals(history.hashOf(game, last.entry()), last.hash())) {
            return List.of(Item.RESET);
        }
        if (after >= head && game.hasBattles()) {
            battles.changes(caller, game.campaign())
                    .forEach(change -> items.add(new Item("battle", null, json(change))));
        }
        // After the read, so that nothing stored once the token had died is ever sent.
        tokens.requireLive(caller);
        return items;
    }

    private String json(Record message) {
        return new String(game.clerk().wire().bytes(message, game.id()), UTF_8);
    }
}
