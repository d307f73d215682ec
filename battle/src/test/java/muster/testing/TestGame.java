package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.game.Action;
import muster.game.Chance;
import muster.game.Game;
import muster.game.Past;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;
import muster.rerun.StoredLog;
import muster.wire.Clerk;
import muster.wire.Presenter;
import muster.wire.Written;

/** One game's log, kept in memory. It goes through the same clerk and presenter as the server's. */
public final class TestGame<P> implements StoredLog<P> {
    public Instant time = Instant.parse("2026-03-04T19:12:08.412Z");

    public Clerk<P> clerk;

    public final String id;
    public final LoadedDice dice;
    public final List<Written<P>> entries = new ArrayList<>();

    /** Each seat's actions at the head. Random play and its checks ask for them many times. */
    private final Map<Seat, List<Action>> listed = new HashMap<>();

    private int listedAt;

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
        if (rules != clerk.rules()) {
            clerk = clerk.under(rules);
            listed.clear();
        }
    }

    @Override
    public Clerk<P> clerk() {
        return clerk;
    }

    @Override
    public Past<P> past() {
        return n -> entries.get(n - 1).after().play();
    }

    @Override
    public Instant now() {
        return time;
    }

    @Override
    public void read(int after, int last, Consumer<Written<P>> reader) {
        List.copyOf(entries.subList(after, last)).forEach(reader);
    }

    @Override
    public Written<P> append(Clerk.Request request, UnaryOperator<Chance> chance) {
        entries.add(decide(request, chance.apply(dice)));
        return last();
    }

    /** Stores nothing if the work is refused, as a transaction would. */
    public <T> T orNothing(Supplier<T> work) {
        int head = head();
        try {
            return work.get();
        } catch (Refusal refusal) {
            entries.subList(head, head()).clear();
            throw refusal;
        }
    }

    @Override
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
        return clerk.submit(game(), past(), request, chance, time);
    }

    public Sight sight(Seat seat) {
        return game().sightOf(clerk.kind(), seat);
    }

    /** As a client gets it. */
    public JsonNode json(Object reply) {
        return clerk.wire().show(reply, id);
    }

    public Presenter<P> eyes(Seat seat) {
        return new Presenter<>(clerk, id, sight(seat));
    }

    public List<Action> actions(Seat seat) {

        if (listedAt != head()) {
            listed.clear();
            listedAt = head();
        }
        return listed.computeIfAbsent(seat, key -> clerk.actions(game(), sight(seat)));
    }

    List<JsonNode> shownActions(Seat seat, String type) {
        return actions(seat).stream()
                .filter(action -> action.example().type().equals(type))
                .map(action -> json(eyes(seat).action(action, game())))
                .toList();
    }

    /** A view without its actions, which cost more than all the rest. */
    public ObjectNode knowledge(Seat seat) {
        return eyes(seat).knowledge(game());
    }

    public ObjectNode view(Seat seat) {
        var eyes = eyes(seat);
        return (ObjectNode) json(eyes.view(game(), head(), eyes.waiting(game()), true));
    }

    public List<ObjectNode> log(Seat seat, int after) {
        return entries.subList(after, head()).stream()
                .map(entry -> shown(seat, entry.entry().n()))
                .toList();
    }

    Stream<ObjectNode> entriesWith(String eventType, Seat seat) {
        return entries.stream()
                .filter(written -> Frozen.any(
                        written.entry().events(), told -> told.event().type().equals(eventType)))
                .map(entry -> shown(seat, entry.entry().n()));
    }

    ObjectNode shown(Seat seat, int entry) {
        return (ObjectNode)
                json(eyes(seat).entry(entries.get(entry - 1), game().desk().timeline()));
    }
}
