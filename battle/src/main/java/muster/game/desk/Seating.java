package muster.game.desk;

import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import muster.game.DeskEvent;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;

/**
 * Who sits at the game, and which of them have made their seat their own.
 *
 * @param reassigned the entry in which each seat was last given to someone else
 * @param vacant the seats that nobody holds, since they were added in play or their members have left
 */
public record Seating(
        List<Seat> players,
        Umpiring umpire,
        List<Seat> claimed,
        SortedMap<Seat, Integer> reassigned,
        List<Seat> vacant) {
    static final Seating EMPTY = new Seating(List.of(), Umpiring.NONE, List.of(), Frozen.noMap(), List.of());

    /** Every seat that has a token. */
    public List<Seat> seats() {
        return Frozen.concat(
                players, umpire == Umpiring.NONE ? List.of(Seat.SPECTATOR) : List.of(Seat.UMPIRE, Seat.SPECTATOR));
    }

    public Seat requireSeat(Seat named) {
        if (!seats().contains(named)) {
            throw new Refusal(
                    Refusal.Ground.NOT_FOUND,
                    "no-such-seat",
                    "This game has no seat '" + named + "'. Its seats are " + Words.list(seats(), Seat::value) + ".");
        }
        return named;
    }

    public boolean isPlayer(Seat seat) {
        return players.contains(seat);
    }

    public Sight sightOf(Seat seat) {
        return new Sight(seat, seat.equals(Seat.UMPIRE) && umpire == Umpiring.FULL, null);
    }

    void requirePlayer(Seat seat, String deed) {
        if (!isPlayer(seat)) {
            throw Refusal.notYours("Only a player may " + deed + ".");
        }
    }

    Seating withClaim(Seat seat, boolean held) {
        List<Seat> others = Frozen.without(claimed, seat::equals);
        return new Seating(players, umpire, held ? Frozen.plus(others, seat) : others, reassigned, vacant);
    }

    Seating reassigning(Seat seat, int entry) {
        return new Seating(
                        players,
                        umpire,
                        claimed,
                        Frozen.with(reassigned, seat, entry),
                        Frozen.without(vacant, seat::equals))
                .withClaim(seat, false);
    }

    Seating vacating(Seat seat) {
        return new Seating(
                        players, umpire, claimed, reassigned, Frozen.plus(Frozen.without(vacant, seat::equals), seat))
                .withClaim(seat, false);
    }

    /** In a sentence. */
    static String called(Seat seat, Function<Seat, String> names) {
        return seat.equals(Seat.UMPIRE) ? "the umpire's seat" : "the seat of " + names.apply(seat);
    }

    List<Seat> reassignedAfter(int entry) {
        return players.stream()
                .filter(seat -> reassigned.getOrDefault(seat, 0) > entry)
                .toList();
    }

    Seating unclaimed() {
        return new Seating(players, umpire, List.of(), reassigned, List.of());
    }

    @Doc("The game has its seats.")
    @News(0)
    public record SeatsLaid(List<Seat> players, Umpiring umpire) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk.with(new Seating(players, umpire, List.of(), Frozen.noMap(), List.of()));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            String umpired = umpire == Umpiring.NONE ? "no umpire" : "a " + Words.of(umpire) + " umpire";
            return "The game has " + Words.count(players.size(), "player") + " and " + umpired + ".";
        }
    }

    @Doc("A player's seat was added. Any token that it had before a rewind is ended.")
    @News(0)
    public record SeatAdded(Seat seat) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            Seating was = desk.seating();
            List<Seat> players = was.isPlayer(seat) ? was.players : Frozen.plus(was.players, seat);
            return desk.with(new Seating(players, was.umpire, was.claimed, was.reassigned, was.vacant).vacating(seat));
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "There is a new seat, '" + seat + "'.";
        }
    }
}
