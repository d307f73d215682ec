package muster.infra.seats;

import java.util.stream.Collectors;
import muster.game.Game;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.desk.Seating;
import muster.game.desk.Secrets;
import muster.game.desk.Umpiring;
import muster.infra.games.GameRef;
import muster.infra.games.Heads;
import muster.infra.store.Store;
import muster.wire.Presenter;
import org.jspecify.annotations.Nullable;

/** A token's holder at one game, as it stands. It decides whose eyes he may use. */
public record GameAccess<P>(GameRef<P> ref, Game<P> game, Seat seat) {
    /** Whose eyes, and the last entry that they may be used on. */
    public record Eyes(Sight sight, int last) {}

    /** Refuses a token that belongs to another game. It must come before anything is read. */
    public static void admit(Store store, Caller caller, GameRef<?> ref) {
        store.requireRoot(ref);
        if (!caller.game().equals(ref.root())) {
            throw Refusal.notYours("This token is for another game.");
        }
        if (caller.battle() != null && !ref.id().equals(caller.battle())) {
            throw Refusal.notYours("This is a guest general's key, for one battle alone.");
        }
    }

    public static <P> GameAccess<P> of(Store store, Caller caller, GameRef<P> ref) {
        admit(store, caller, ref);
        return of(store.history(), caller, ref);
    }

    public static <P> GameAccess<P> of(Heads heads, Caller caller, GameRef<P> ref) {
        return of(heads, caller.seat(), ref);
    }

    /** For a seat of the campaign or lone battle. */
    public static <P> GameAccess<P> of(Heads heads, Seat seat, GameRef<P> ref) {
        Game<P> game;
        try {
            game = heads.head(ref);
        } catch (Refusal brokenLog) {
            throw ref.shownTo(seat, heads) ? brokenLog : GameRef.notFound(ref.kind());
        }
        if (game.head() == 0) {
            throw GameRef.notFound(ref.kind());
        }
        boolean seated = game.seats(ref.kind()).contains(seat)
                && (!game.desk().seating().isPlayer(seat) || ref.kind().plays(game.play(), seat));
        if (!game.desk().seating().isPlayer(seat) && !ref.shownTo(seat, heads)) {
            throw GameRef.notFound(ref.kind());
        }
        return new GameAccess<>(ref, game, seated ? seat : Seat.SPECTATOR);
    }

    public Sight sight() {
        return game.sightOf(ref.kind(), seat);
    }

    private Seat requireSeat(Seat named) {
        return ref.kind().allies(game.play()).contains(named)
                ? named
                : game.desk().seating().requireSeat(named);
    }

    /** A full umpire may use anyone's eyes. Others may on the part of the game that has opened, which must reach {@code entry}. */
    public Eyes eyes(@Nullable Seat as, int entry) {
        if (as == null || as.equals(seat)) {
            return new Eyes(sight(), game.head());
        }
        Seating seating = game.desk().seating();
        // With no umpire, the name still stands for eyes that see everything.
        boolean vacant = as.equals(Seat.UMPIRE) && seating.umpire() == Umpiring.NONE;
        Sight other = vacant ? Sight.of(as).seeingAll() : game.sightOf(ref.kind(), requireSeat(as));
        if (sight().all()) {
            return new Eyes(other, game.head());
        }
        Secrets secrets = game.desk().secrets();
        Secrets.Stretch opened =
                secrets.openAround(entry).filter(stretch -> stretch.to() > 0).orElse(null);
        if (opened == null) {
            String part = secrets.openedThrough() == 0
                    ? "Nothing has opened yet."
                    : "It has opened through entry " + secrets.openedThrough()
                            + secrets.alsoOpened().stream()
                                    .map(more -> ", and from " + more.from() + " to " + more.to())
                                    .collect(Collectors.joining())
                            + ".";
            throw new Refusal(
                    Refusal.Ground.NOT_YOURS,
                    "not-opened",
                    "Only a full umpire may use another seat's eyes before that part of the game opens. " + part);
        }
        return new Eyes(other.lentTo(sight()), opened.to());
    }

    /** Whether every seat may now read that entry as anyone. */
    public boolean opened(int entry) {
        return game.desk().secrets().opened(entry);
    }

    /** The seat for which a command is sent. */
    public Seat actingAs(@Nullable Seat as) {
        if (as == null || as.equals(seat)) {
            return seat;
        }
        if (!sight().all()) {
            throw Refusal.notYours("Only a full umpire may act for another seat, or follow the game through its eyes.");
        }
        return requireSeat(as);
    }

    public int requireEntry(int entry, int first) {
        if (entry < first || entry > game.head()) {
            throw new Refusal(
                    Refusal.Ground.NOT_FOUND,
                    "no-such-entry",
                    "There is no entry " + entry + ": this game's run from 1 to " + game.head() + ".");
        }
        return entry;
    }

    public Presenter<P> presenter(Sight sight) {
        return new Presenter<>(ref.clerk(), ref.id(), sight);
    }
}
