package muster.testing;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import muster.game.Action;
import muster.game.Chance;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Sight;
import muster.wire.Clerk;
import muster.wire.Presenter;
import muster.wire.Written;

/** One game's log, kept in memory. It goes through the same clerk and presenter as the server's. */
public final class TestGame<P> {
    public Instant time = Instant.parse("2026-03-04T19:12:08.412Z");

    public Clerk<P> clerk;

    public final String id;
    public final LoadedDice dice;
    public final List<Written<P>> entries = new ArrayList<>();

    public TestGame(Clerk<P> clerk, String id, LoadedDice dice) {
        this.clerk = clerk;
        this.id = id;
        this.dice = dice;
    }

    public TestGame<P> fork() {
        var fork = new TestGame<>(clerk, id, dice.copy());
        fork.entries.addAll(entries);
        fork.time = time;
        return fork;
    }

    void decideUnder(int rules) {
        clerk = clerk.under(rules);
    }

    public Game<P> game() {
        return entries.isEmpty() ? Game.blank(clerk.kind()) : last().after();
    }

    public Written<P> last() {
        return entries.get(entries.size() - 1);
    }

    public P play() {
        return game().play();
    }

    public int head() {
        return entries.size();
    }

    public boolean over() {
        return clerk.kind().over(play());
    }

    public List<Seat> seats() {
        return game().seats(clerk.kind());
    }

    public Clerk.Request request(Seat seat, ObjectNode body) {
        return new Clerk.Request(seat, seat, clerk.wire().typedCommand(body, id));
    }

    /** Decides a request and stores nothing. */
    public Written<P> trial(Clerk.Request request) {
        return decide(request, dice.copy());
    }

    public Written<P> submit(Clerk.Request request) {
        entries.add(decide(request, dice));
        return last();
    }

    private Written<P> decide(Clerk.Request request, Chance chance) {
        return clerk.submit(game(), n -> entries.get(n - 1).after().play(), request, chance, time);
    }

    public Sight sight(Seat seat) {
        return game().sightOf(clerk.kind(), seat);
    }

    public Presenter<P> eyes(Seat seat) {
        return new Presenter<>(clerk, id, sight(seat));
    }

    public List<Action> actions(Seat seat) {
        return clerk.actions(game(), sight(seat));
    }

    public ObjectNode view(Seat seat) {
        return eyes(seat).view(game(), head());
    }

    public List<ObjectNode> log(Seat seat, int after) {
        return entries.subList(after, head()).stream()
                .map(entry -> eyes(seat).entry(entry, game().desk().timeline()))
                .toList();
    }
}
