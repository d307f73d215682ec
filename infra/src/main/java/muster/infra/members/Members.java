package muster.infra.members;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import muster.game.Refusal;
import muster.game.desk.LeaveSeat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.seats.Holding;
import muster.infra.seats.Member;
import muster.infra.seats.Token;
import muster.infra.seats.Tokens;
import muster.infra.store.GameTransaction;
import muster.infra.store.History;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Members' names and standing, and their leaving. */
public record Members(Store store, Database database, Tokens tokens) {
    /** In one order, so that two members' changes can't wait for each other. */
    private static final String LOCK_GAMES = """
            update games set version = default where id = any (array(
                select id from games where id = any (array(select game from holdings where holder = ?))
                order by id for no key update))""";

    @Doc("A member, as the host sees him.")
    public record ListedMember(
            String id,
            String name,
            boolean organiser,
            Instant created,

            @Doc("The names of his games, which tell two members of one name apart.")
            List<String> games) {}

    public record MemberList(
            @Doc("By name.") List<ListedMember> members,

            @Doc("If there are more, pass it as `after`.") @Nullable
            String next) {}

    /** A name as it is kept: on one line, and not blank. */
    static String tidy(String name) {
        String tidy = name.replaceAll("[\\p{Z}\\p{Cc}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]+", " ")
                .strip();
        if (tidy.isEmpty()) {
            throw Refusal.of("out-of-range", "A name can't be blank.").at("/name", "out-of-range");
        }
        return tidy;
    }

    private static Refusal unknown() {
        return new Refusal(Refusal.Ground.NOT_FOUND, "no-such-member", "There is no member with that id.");
    }

    Member find(String id) {
        return database.one(
                        "select name, organiser from holders where id = ? and name is not null",
                        row -> new Member(id, row.getString(1), row.getBoolean(2)),
                        id.replace('\0', ' '))
                .orElseThrow(Members::unknown);
    }

    List<Holding> holdings(String member) {
        return database.list("select * from holdings where holder = ? order by game, seat, key", Holding::of, member);
    }

    /** His campaigns and lone battles, deleted ones too. */
    public List<GameRef<?>> games(String member) {
        return holdings(member).stream()
                .map(Holding::game)
                .distinct()
                .<GameRef<?>>map(this::root)
                .toList();
    }

    GameRef<?> root(String id) {
        return store.find(id).orElseThrow();
    }

    /** One transaction under the locks of all his games, which also makes every server forget what it knew under those. */
    public <T> T change(String member, Supplier<T> work) {
        List<GameRef<?>> locked = new ArrayList<>();
        T result = database.transaction(() -> {
            database.update(LOCK_GAMES, member);
            // He takes no seat while this is held, but may have taken one just before.
            database.any("select from holders where id = ? for update", member);
            database.update(LOCK_GAMES, member);
            locked.addAll(games(member));
            return work.get();
        });
        locked.forEach(game -> store.notifier().changed(game.id(), null));
        tokens.changed(member);
        return result;
    }

    /** As {@link #change}, for a device that is still signed in once the locks are won. */
    public <T> T change(Token device, Supplier<T> work) {
        return change(device.holder(), () -> {
            tokens.bearer(device.hash(), "");
            return work.get();
        });
    }

    /** The logs keep the name that he played under. */
    public Member rename(Token device, String typed) {
        String name = tidy(typed);
        return change(device, () -> {
            database.update("update holders set name = ? where id = ?", name, device.holder());
            database.update(
                    "update tenures set names = names || ?::text where member = ? and until is null and ? <> all (names)",
                    name,
                    device.holder(),
                    name);
            return find(device.holder());
        });
    }

    public Member setOrganiser(String id, boolean organiser) {
        database.update("update holders set organiser = ? where id = ?", organiser, find(id).id());
        tokens.changed(id);
        return find(id);
    }

    public MemberList page(@Nullable String after, int limit) {
        Member last = after == null ? new Member("", "", false) : find(after);
        List<ListedMember> members = database.list(
                """
                select *, array(
                    select name from games where id in (select game from holdings where holder = holders.id) and not deleted
                    order by number) as games
                from holders where name is not null and (lower(name), id) > (lower(?), ?)
                order by lower(name), id limit ?""",
                row -> new ListedMember(
                        row.getString("id"),
                        row.getString("name"),
                        row.getBoolean("organiser"),
                        requireNonNull(Database.time(row, "created_at")),
                        List.of((String[]) row.getArray("games").getArray())),
                last.name(),
                last.id(),
                limit + 1);
        return members.size() > limit
                ? new MemberList(
                        members.subList(0, limit), members.get(limit - 1).id())
                : new MemberList(members, null);
    }

    /** His seats go one game at a time, and he himself last, so that he can finish what a failure has cut short. */
    public void remove(Token device) {
        Member member = device.requireMember();
        String alone =
                "delete from holders where id = ? and not exists (select from holdings where holder = holders.id)";
        do {
            games(member.id()).forEach(game -> store.write(game, transaction -> leave(transaction, member)));
        } while (change(device, () -> database.update(alone, member.id())) == 0);
        new StoredGlances(database).forget(member.id());
    }

    private boolean leave(GameTransaction transaction, Member member) {
        GameRef<?> game = transaction.root();
        for (Holding holding :
                Frozen.without(holdings(member.id()), held -> !held.game().equals(game.id()))) {
            if (holding.key() != null) {
                store.holdings().endKey(game.id(), holding.seat(), holding.keyId());
                continue;
            }
            store.holdings().endSeat(game.id(), holding.seat());
            if (takesEntries(game)) {
                transaction.submit(holding.seat(), holding.seat(), new LeaveSeat(member.name()));
            }
        }
        return true;
    }

    boolean takesEntries(GameRef<?> game) {
        History.Unbroken<?> stored = store.history().unbroken(game);
        return !stored.broken() && stored.game().head() > 0;
    }
}
