package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import muster.game.Action;
import muster.game.Refusal;
import muster.game.Seat;
import muster.wire.Clerk;

/** Plays every seat from its listed actions alone. */
public final class RandomPlayer {
    /** Whatever else is in the play group is a rule's own, and the most worth trying. */
    private static final Map<String, Double> WEIGHTS = Map.ofEntries(
            Map.entry("end-phase", 3.0),
            Map.entry("end-turn", 1.0),
            Map.entry("move-unit", 0.5),
            Map.entry("report-loss", 0.5),
            Map.entry("report-wing", 0.15),
            Map.entry("enlist", 0.2),
            Map.entry("ready", 1.5),
            Map.entry("confirm-result", 1.0),
            Map.entry("reject-result", 3.0),
            Map.entry("concede", 0.004),
            Map.entry("end-game", 0.004),
            Map.entry("amend", 0.15),
            Map.entry("take-back", 0.15),
            Map.entry("rule-on-dispute", 1.0),
            Map.entry("agree", 3.0),
            Map.entry("object-to", 0.3),
            Map.entry("withdraw-report", 0.5),
            Map.entry("resume", 3.0));

    public final Random random;
    public final Draws draws;
    private final Map<String, Double> weights = new HashMap<>(WEIGHTS);
    private Map<String, Integer> timesSent = new HashMap<>();
    private int boostForTheRare;

    public RandomPlayer(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        draws = new Draws(random);
    }

    public RandomPlayer weighing(String type, double weight) {
        weights.put(type, weight);
        return this;
    }

    /** Favours the types of command that are rare in {@code sent}, and adds to it. Games that share it soon reach the rare events. */
    public RandomPlayer favouringTheRare(Map<String, Integer> sent) {
        timesSent = sent;
        boostForTheRare = 40;
        return this;
    }

    /** A listed action, as JSON, and whose it is. */
    public record Offer(String game, Seat seat, Action action, JsonNode example, ObjectNode schema) {}

    /** A command to send. Its table dice follow from {@code diceSeed}, so it can be sent to twin games alike. */
    public record Move(String game, Seat seat, ObjectNode command, long diceSeed) {
        public Move with(ObjectNode other) {
            return new Move(game, seat, other, diceSeed);
        }

        /** Sends it, throwing dice as they are asked for. Gives the refusal, if there is one. */
        public Optional<Refusal> sendTo(Table table) {
            var target = table.game(game);
            return attempt(target, request -> table.submit(target, request));
        }

        public Optional<Refusal> tryOn(Table table) {
            var target = table.game(game);
            return attempt(target, target::trial);
        }

        private Optional<Refusal> attempt(TestGame<?> target, Consumer<Clerk.Request> send) {
            var dice = new Random(diceSeed);
            var body = command.deepCopy();
            int head = target.head();
            while (true) {
                try {
                    send.accept(target.request(seat, body));
                    return Optional.empty();
                } catch (Refusal refusal) {
                    if (target.head() != head) {
                        throw new AssertionError("The server's own command was refused after " + this, refusal);
                    }
                    var needed = refusal.needed();
                    if (needed == null) {
                        return Optional.of(refusal);
                    }
                    for (int i = 0; i < needed.count(); i++) {
                        body.withArrayProperty("dice")
                                .add(needed.die()
                                        .face(1 + dice.nextInt(needed.die().sides())));
                    }
                }
            }
        }
    }

    /** The game itself, and any that it has opened and that still run. */
    public static List<TestGame<?>> inPlay(Table table) {
        return table.games().stream()
                .filter(game -> game == table.main() || !game.over())
                .toList();
    }

    public Offer offer(Table table) {
        return offer(draws.oneOf(inPlay(table)));
    }

    private <P> Offer offer(TestGame<P> game) {
        Seat chosenSeat = null;
        Action chosen = null;
        double total = 0;
        for (var seat : game.seats()) {
            for (var action : game.actions(seat)) {
                double weight = weight(seat, action);
                total += weight;
                if (random.nextDouble() * total <= weight) {
                    chosenSeat = seat;
                    chosen = action;
                }
            }
        }
        return new Offer(
                game.id,
                chosenSeat,
                chosen,
                game.json(chosen.example()),
                game.eyes(chosenSeat).action(chosen, game.game()).schema());
    }

    private double weight(Seat seat, Action action) {
        double usual = action.group() == Action.Group.PLAY ? 4 : 0.05;
        boolean endsAtOnce = seat.equals(Seat.UMPIRE) && action.group() == Action.Group.RESULT;
        String type = action.example().type();
        return weights.getOrDefault(type, endsAtOnce ? 0.004 : usual)
                * (1 + boostForTheRare / (1.0 + timesSent.getOrDefault(type, 0)));
    }

    /** The offer's example, or a command drawn from its schema. */
    public Move move(Offer offer) {
        var command = random.nextBoolean() ? offer.example() : draws.from(offer.schema());
        return new Move(offer.game(), offer.seat(), (ObjectNode) command, random.nextLong());
    }

    public Move example(TestGame<?> game, Seat seat, Action action) {
        return new Move(game.id, seat, (ObjectNode) game.json(action.example()), random.nextLong());
    }

    /** Sends this many commands, or stops a few after the game's end. */
    public void play(Table table, int steps, Runnable afterEach) {
        for (int step = 0, afterEnd = 0; step < steps && afterEnd < 4; step++) {
            var offer = offer(table);
            var move = move(offer);
            boolean sent = move.sendTo(table).isEmpty();
            // Most draws for a command with many fields are refused, and its rarer uses would never be reached.
            for (int redraws = 0; !sent && redraws < 8; redraws++) {
                sent = move.with((ObjectNode) draws.from(offer.schema()))
                        .sendTo(table)
                        .isEmpty();
            }
            if (sent) {
                timesSent.merge(offer.action().example().type(), 1, Integer::sum);
                afterEach.run();
            }
            afterEnd = table.main().over() ? afterEnd + 1 : 0;
        }
    }
}
