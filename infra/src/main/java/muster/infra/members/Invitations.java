package muster.infra.members;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Game;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.desk.Seating;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;
import muster.infra.axon.EventLog;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.seats.Managers;
import muster.infra.seats.NewToken;
import muster.infra.seats.Token;
import muster.infra.seats.Tokens;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** One link for a club's chat, by which each player picks a free seat. It shows the game's name and those seats, and nothing more. */
public record Invitations(Store store, Database database, Managers managers) {
    private static final Duration USUAL_LIFE = Duration.ofDays(30);
    private static final int MOST = 20;

    public record InvitationSetup(
            @Doc("The players' seats that it offers. Left out, it offers all, and any that are added later.")
            @Range(min = 1, max = 64)
            @Nullable
            List<Seat> seats,

            @Doc("The default is in 30 days.") @Nullable Instant expires) {}

    public record Issued(String id, String token, Instant expires) {}

    @Doc("An invitation that still works.")
    public record OpenInvitation(
            @Doc("Its id, by which it is withdrawn.") String id,

            @Doc("Left out if it offers all the players' seats.") @Nullable
            List<Seat> seats,

            Instant created,
            Instant expires) {}

    public record InvitationList(@Doc("Oldest first.") List<OpenInvitation> invitations) {}

    public record FreeSeat(
            Seat seat, @Doc("Its country's or side's.") String name) {}

    @Doc("What an invitation offers.")
    public record Invitation(
            @Doc("`campaign` or `battle`.") String kind,
            @Doc("The game's id.") String id,
            @Doc("The game's name.") String name,
            @Doc("Those that are still free.") List<FreeSeat> seats,
            Instant expires) {}

    /** It offers no seat that was reassigned after {@code entry}. Only one who may reassign seats can move that on. */
    private record Terms(@Nullable List<Seat> seats, int entry) {
        boolean covers(Seat seat) {
            return seats == null || seats.contains(seat);
        }
    }

    /** One who picks a listed seat that isn't takeable learns less than he would have by getting it. */
    private record Free(List<Seat> listed, List<Seat> takeable) {}

    public Issued issue(@Nullable Token manager, GameRef<?> game, InvitationSetup setup, Consumer<Issued> alongside) {
        Instant expires = requireNonNull(Programs.requireAhead(
                requireNonNullElse(setup.expires(), store.now().plus(USUAL_LIFE)), store.now()));
        List<Seat> seats = setup.seats();
        return managers.write(manager, game, transaction -> {
            Game<?> head = transaction.head(game);
            if (seats != null) {
                seats.forEach(seat -> requirePlayers(head, seat));
            }
            database.update(
                    "delete from tokens where game = ? and kind = 'invitation' and expires_at <= ?",
                    game.id(),
                    store.now());
            Refusal.unless(
                    of(game).size() < MOST,
                    "too-many-keys",
                    "A game may have " + MOST + " invitations. Withdraw one first.");
            NewToken token = new NewToken(Token.TokenKind.INVITATION, store.now())
                    .with("game", game.id())
                    .with(
                            "grants",
                            seats == null
                                    ? null
                                    : seats.stream().map(Seat::value).distinct().collect(Collectors.joining(",")))
                    .with("entry", managers.mayReassign(manager, game) ? head.head() : imported(game, head))
                    .with("expires_at", expires)
                    .store(database);
            Issued issued = new Issued(token.id, token.text, expires);
            alongside.accept(issued);
            return issued;
        });
    }

    /** The entry since which a game has been on this server. */
    private int imported(GameRef<?> game, Game<?> head) {
        return store.log().find(game.id(), List.of("GameImported"), 0, head.head() + 1).stream()
                .mapToInt(EventLog.Found::entry)
                .max()
                .orElse(0);
    }

    private static void requirePlayers(Game<?> game, Seat seat) {
        Seating seating = game.desk().seating();
        if (!seating.isPlayer(seating.requireSeat(seat))) {
            throw Refusal.notYours("An invitation gives only a player's seat.");
        }
    }

    public InvitationList list(@Nullable Token manager, GameRef<?> game) {
        managers.require(manager, game);
        return new InvitationList(of(game));
    }

    private List<OpenInvitation> of(GameRef<?> game) {
        return database.list(
                "select * from tokens where game = ? and kind = 'invitation' and expires_at > ? order by created_at, id",
                row -> new OpenInvitation(
                        row.getString("id"),
                        seats(row),
                        requireNonNull(Database.time(row, "created_at")),
                        requireNonNull(Database.time(row, "expires_at"))),
                game.id(),
                store.now());
    }

    private static @Nullable List<Seat> seats(ResultSet row) throws SQLException {
        String seats = row.getString("grants");
        return seats == null ? null : Stream.of(seats.split(",")).map(Seat::new).toList();
    }

    /** Those who have taken seats by it keep them. */
    public void withdraw(@Nullable Token manager, GameRef<?> game, String id) {
        int ended = managers.write(
                manager,
                game,
                transaction -> database.update(
                        "delete from tokens where game = ? and kind = 'invitation' and id = ?",
                        game.id(),
                        id.replace('\0', ' ')));
        if (ended == 0) {
            throw new Refusal(Refusal.Ground.NOT_FOUND, "no-such-token", "The game has no invitation with that id.");
        }
    }

    public Invitation read(Token invitation) {
        return read(invitation, store.find(requireNonNull(invitation.game())).orElseThrow());
    }

    private <P> Invitation read(Token invitation, GameRef<P> ref) {
        Game<P> game = store.history().head(ref);
        return new Invitation(
                ref.kind().name(),
                ref.id(),
                ref.publicTitle(game.play()),
                free(terms(invitation), ref, game).listed().stream()
                        .map(seat -> new FreeSeat(
                                seat, Referee.names(ref.kind(), game.play()).apply(seat)))
                        .toList(),
                requireNonNull(invitation.expires()));
    }

    private Terms terms(Token invitation) {
        return database.one(
                        "select grants, entry from tokens where hash = ?",
                        row -> new Terms(seats(row), row.getInt("entry")),
                        invitation.hash())
                .orElseThrow(Tokens::unknown);
    }

    /** A seat that was reassigned since it was made has a link on its way to someone, and secrets that the whole chat must not reach. */
    private <P> Free free(Terms terms, GameRef<P> ref, Game<P> game) {
        Seating seating = game.desk().seating();
        List<Seat> unclaimed = seating.players().stream()
                .filter(seat -> terms.covers(seat) && !seating.claimed().contains(seat))
                .filter(seat ->
                        seating.vacant().contains(seat) || seating.reassigned().getOrDefault(seat, 0) <= terms.entry())
                .filter(seat -> ref.kind().plays(game.play(), seat)
                        && !ref.kind().out(game.play()).contains(seat))
                .toList();
        Map<Seat, List<String>> used =
                unclaimed.isEmpty() ? Map.of() : store.log().logsUsed(ref);
        // A seat that left the list for a battle under fog would tell of that battle.
        List<Seat> listed = Frozen.without(
                unclaimed,
                seat -> Frozen.any(
                        used.getOrDefault(seat, List.of()),
                        log -> ref.member(log).shownTo(Seat.SPECTATOR, store.history())));
        return new Free(listed, Frozen.without(listed, used::containsKey));
    }

    /** Under the game's lock, so that of two who pick one seat, the second is told. */
    <P> Seat requireFree(Token invitation, GameRef<P> ref, Game<P> game, @Nullable Seat picked) {
        Terms terms = terms(invitation);
        List<Seat> offered = terms.seats();
        Seat seat = picked == null && offered != null && offered.size() == 1 ? offered.get(0) : picked;
        Free free = free(terms, ref, game);
        List<Seat> others = Frozen.without(free.listed(), one -> one.equals(seat));
        String left = others.isEmpty() ? "No seat is free." : "Still free: " + Words.list(others, Seat::value) + ".";
        if (seat == null) {
            throw others.isEmpty()
                    ? new Refusal(Refusal.Ground.CONFLICT, "seat-taken", left)
                    : new Refusal(Refusal.Ground.MALFORMED, "seat-needed", "Say which 'seat' you take. " + left);
        }
        requirePlayers(game, seat);
        if (!terms.covers(seat)) {
            throw Refusal.notYours("This invitation doesn't offer that seat. " + left);
        }
        if (!free.takeable().contains(seat)) {
            throw new Refusal(
                    Refusal.Ground.CONFLICT,
                    "seat-taken",
                    "The seat of " + Referee.names(ref.kind(), game.play()).apply(seat) + " has been taken. " + left);
        }
        return seat;
    }
}
