package muster.infra.seats;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Seeds;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.ChangeNotifier;
import muster.infra.store.GameTransaction;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Seats' tokens. Only their hashes are stored. */
public final class Tokens {
    private final Store store;
    private final Database database;
    private final ChangeNotifier notifier;

    /** Tokens that were live when last seen, by hash. */
    private final Cache<String, Caller> seen;

    private record Held(Caller caller, boolean pending) {}

    public Tokens(Store store, Database database, ChangeNotifier notifier) {
        this.store = store;
        this.database = database;
        this.notifier = notifier;
        seen = store.caches().create(Caffeine.newBuilder().maximumSize(20_000), (hash, caller) -> caller.game());
    }

    public static Refusal unknown() {
        return new Refusal(
                Refusal.Ground.UNKNOWN_TOKEN,
                "unknown-token",
                "This token is not valid. It may have been replaced: a seat's old token and its keys die when the seat is claimed or reassigned.");
    }

    public static Refusal deleted() {
        return new Refusal(
                Refusal.Ground.GONE,
                "game-deleted",
                "The host has deleted this game. Nothing is erased, and he can restore it.");
    }

    /** The first use of a claimed token ends the one that it replaces. */
    public Caller check(String hash) {
        Held held = find(hash).orElse(null);
        if (held == null) {
            seen.invalidate(hash);
            throw unknown();
        }
        if (held.pending()) {
            database.transaction(() -> activate(held.caller()));
            notifier.changed(held.caller().game(), null);
        }
        seen.put(hash, held.caller());
        return held.caller();
    }

    /** Whose a token was when it was last checked, with no query. It may have died since. */
    public Optional<Caller> seen(String hash) {
        return Optional.ofNullable(seen.getIfPresent(hash));
    }

    public static String hash(String token) {
        return Seeds.sha256(token.getBytes(UTF_8));
    }

    private boolean activate(Caller caller) {
        // Takes the game's lock.
        database.update("update games set version = default where id = ?", caller.game());
        if (find(caller.hash()).orElseThrow(Tokens::unknown).pending()) {
            database.update(
                    "delete from tokens where game = ? and seat = ? and hash <> ?",
                    caller.game(),
                    caller.seat(),
                    caller.hash());
            database.update("update tokens set pending = false where hash = ?", caller.hash());
        }
        return true;
    }

    private Optional<Held> find(String hash) {
        return database.one(
                "select tokens.*, deleted from tokens join games on games.id = game where hash = ?",
                row -> {
                    if (row.getBoolean("deleted")) {
                        throw deleted();
                    }
                    return new Held(
                            new Caller(
                                    row.getString("game"), new Seat(row.getString("seat")), hash, Keys.SeatKey.of(row)),
                            row.getBoolean("pending"));
                },
                hash);
    }

    /** Whether a claim has issued a token to replace this one, which nobody has used yet. */
    public boolean hasSuccessor(Caller caller) {
        return database.any("select from tokens where game = ? and seat = ? and pending", caller.game(), caller.seat());
    }

    /** For work that outlasts the check of its token: a stream, or a wait for the game's lock. If the database has gone back, its claim may be unfinished again. */
    public void requireLive(Caller caller) {
        check(caller.hash());
    }

    /** A transaction under a game's lock, for a caller whose token is still live once that is won. With no caller, the host asks. */
    public <T> T write(@Nullable Caller caller, GameRef<?> game, Function<GameTransaction, T> work) {
        return store.write(game.rootRef(), transaction -> {
            if (caller != null) {
                requireLive(caller);
            }
            return work.apply(transaction);
        });
    }

    /** The seat's only token from now on. Its keys and its subscriptions end too. */
    public String replace(String game, Seat seat) {
        store.endTokens(game, seat);
        return issue(game, seat, false, null);
    }

    /** A token that takes over when it is first used, so that a lost reply locks nobody out. */
    String offer(String game, Seat seat) {
        database.update("delete from tokens where game = ? and seat = ? and pending", game, seat);
        return issue(game, seat, true, null);
    }

    String issue(String game, Seat seat, boolean pending, Keys.@Nullable SeatKey key) {
        String token = Seeds.randomHex(24);
        database.later(
                "insert into tokens values (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                hash(token),
                game,
                seat,
                pending,
                key == null ? null : key.key(),
                key == null ? null : key.name(),
                key != null && key.readOnly(),
                key == null ? null : key.battle(),
                key != null && key.byUmpire());
        return token;
    }
}
