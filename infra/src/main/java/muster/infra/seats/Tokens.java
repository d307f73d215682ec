package muster.infra.seats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import muster.game.Refusal;
import muster.game.Seeds;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.ChangeNotifier;
import muster.infra.store.GameTransaction;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Tells whose a token is. Every kind of token names a holder, and he has the seats. */
public final class Tokens {
    public static final String WHOLE_LINK = "That is a whole link. Send only its token, which follows 'token='.";

    private static final String ANY_MEMBER = "members";
    private static final Pattern LINK = Pattern.compile("#/[^?#]*+\\?([^#]*&)?token=");
    private static final String FIND = """
            select tokens.id, tokens.kind, grants, expires_at, pending, tokens.holder, tokens.game as made_for,
              holders.name as member, organiser, deleted,
              holdings.game, seat, key, holdings.name, read_only, battle, by_umpire
            from tokens
              left join holders on holders.id = tokens.holder
              left join holdings on holdings.holder = tokens.holder and holdings.game = coalesce(tokens.game, ?)
              left join games on games.id = coalesce(tokens.game, holdings.game)
            where hash = ?""";

    private final Store store;
    private final Database database;
    private final ChangeNotifier notifier;
    private final Holdings holdings;

    /** Tokens that were live when last seen: by hash, and a member's also by hash and game. */
    private final Cache<String, Bearer> seen;

    private record Row(
            Token token, boolean pending, @Nullable Holding holding) {}

    public Tokens(Store store, Database database, ChangeNotifier notifier) {
        this.store = store;
        this.database = database;
        this.notifier = notifier;
        holdings = new Holdings(store, database);
        seen = store.caches()
                .create(
                        Caffeine.newBuilder().maximumSize(20_000),
                        (key, bearer) -> bearer.holdings().isEmpty()
                                ? ""
                                : bearer.caller().game());
        // A command takes its sender's name and seat from here, so another server's changes must reach it.
        notifier.follow(
                ANY_MEMBER,
                committed -> seen.asMap()
                        .values()
                        .removeIf(bearer -> bearer.token().member() != null
                                && !bearer.holdings().isEmpty()));
    }

    public static Refusal unknown() {
        return new Refusal(
                Refusal.Ground.UNKNOWN_TOKEN,
                "unknown-token",
                "This token is not valid. A seat's old token and its keys die when the seat is claimed or reassigned, and a device's when it is signed out. Others may have expired, or been used or withdrawn.");
    }

    public static Refusal deleted() {
        return new Refusal(
                Refusal.Ground.GONE,
                "game-deleted",
                "The host has deleted this game. Nothing is erased, and he can restore it.");
    }

    public static boolean isWholeLink(String text) {
        return LINK.matcher(text).find();
    }

    public static String hash(String token) {
        return Seeds.sha256(token.getBytes(UTF_8));
    }

    public Holdings holdings() {
        return holdings;
    }

    /** The caller that a seat's link or key stands for. */
    public Caller check(String hash) {
        return bearer(hash, "").caller();
    }

    /**
     * Refuses a token that isn't live. The first use of a claimed one ends the one that it replaces.
     *
     * @param root the campaign or lone battle whose seats a member is asked about, or nothing
     */
    public Bearer bearer(String hash, String root) {
        List<Row> rows = find(hash, root);
        if (rows.get(0).pending()) {
            Holding holding = requireNonNull(rows.get(0).holding());
            rows = database.transaction(() -> activate(hash, holding));
            notifier.changed(holding.game(), null);
        }
        Token token = rows.get(0).token();
        Bearer bearer = new Bearer(
                token, rows.stream().map(Row::holding).filter(Objects::nonNull).toList());
        if (token.game() != null) {
            seen.put(hash, bearer);
        } else {
            seen.put(hash, new Bearer(token, List.of()));
            if (!root.isEmpty()) {
                seen.asMap()
                        .compute(hash + root, (key, old) -> bearer.holdings().isEmpty() ? null : bearer);
            }
        }
        return bearer;
    }

    /** As {@link #bearer} last gave it, with no query. It may have changed, or died, since. */
    public Optional<Bearer> seen(String hash, String root) {
        Bearer bearer = seen.getIfPresent(hash);
        return bearer == null || bearer.token().game() != null
                ? Optional.ofNullable(bearer)
                : Optional.of(requireNonNullElse(seen.getIfPresent(hash + root), bearer));
    }

    /** After a change to a member's name, tokens or seats. His streams then look again, on every server. */
    public void changed(String member) {
        seen.asMap().values().removeIf(bearer -> bearer.token().holder().equals(member));
        notifier.changed(member, null);
        notifier.changed(ANY_MEMBER, null);
    }

    private List<Row> activate(String hash, Holding holding) {
        // Takes the game's lock.
        database.update("update games set version = default where id = ?", holding.game());
        Row row = find(hash, "").get(0);
        if (row.pending()) {
            String holder = holdings.newHolder(null);
            database.update("update tokens set pending = false, holder = ? where hash = ?", holder, hash);
            holdings.transfer(holding, row.token().holder(), holder);
        }
        return find(hash, "");
    }

    private List<Row> find(String hash, String root) {
        List<Row> rows = database.list(
                FIND,
                row -> {
                    if (row.getBoolean("deleted")) {
                        throw deleted();
                    }
                    return new Row(
                            Token.of(hash, row),
                            row.getBoolean("pending"),
                            row.getString("game") == null ? null : Holding.of(row));
                },
                root,
                hash);
        if (rows.isEmpty() || rows.get(0).token().expiredAt(store.now())) {
            seen.invalidate(hash);
            throw unknown();
        }
        return rows;
    }

    /** For a member's lists of his devices and programs. */
    public int noteUse(String hash) {
        return database.update("update tokens set used_at = ? where hash = ?", store.now(), hash);
    }

    /** Whether a claim has issued a token to replace this one, which nobody has used yet. */
    public boolean hasSuccessor(Caller caller) {
        return database.any("select from tokens where holder = ? and pending", caller.holder());
    }

    /** For work that outlasts the check of its token: a stream, or a wait for the game's lock. If the database has gone back, its claim may be unfinished again. */
    public void requireLive(Caller caller) {
        if (!bearer(caller.hash(), caller.game()).holdings().contains(caller.holding())) {
            throw Refusal.notYours("You no longer hold that seat.");
        }
    }

    /** For a transaction that gives a member a seat in a game whose lock his own changes don't yet take. He can't leave or sign the device out until it ends. */
    public Member lockMember(Token device) {
        database.any("select from holders where id = ? for key share", device.holder());
        return bearer(device.hash(), "").token().requireMember();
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
}
