package muster.testing;

import static org.assertj.core.api.Assertions.assertThatCode;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import muster.game.Die;
import muster.game.form.Frozen;

/** Plays a game from its listed actions alone. */
public final class RemotePlayer {
    private final Random random;
    private final Draws draws;
    private boolean alone = true;
    private final Map<String, Double> weights = new HashMap<>(Map.of(
            "rewind",
            0.35,
            "amend",
            0.4,
            "correct-result",
            0.4,
            "take-back",
            0.4,
            "settle-by-dice",
            3.0,
            "confirm-result",
            9.0,
            "resume",
            20.0,
            "end-game",
            0.0,
            "propose",
            0.0,
            "set-bot",
            0.0));

    public RemotePlayer(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
        draws = new Draws(random);
    }

    /** Where others play too, an example may be overtaken before it arrives. */
    public RemotePlayer amongOthers() {
        alone = false;
        return this;
    }

    public RemotePlayer weighing(String type, double weight) {
        weights.put(type, weight);
        return this;
    }

    /** Sends one command to the game or one of its battles. It must be accepted, or refused by the rules. */
    public <G extends PlayedGame<G>> void step(G game) {
        var whole = game.view("umpire");
        var battles = game.battlesIn(whole);
        var target = battles.isEmpty() || random.nextInt(4) == 0 ? game : draws.oneOf(battles);
        var all = target.equals(game) ? whole : target.view("umpire");
        var waiting = all.get("waitingFor").valueStream().map(JsonNode::asText).toList();
        var seat = waiting.isEmpty() || random.nextInt(3) == 0
                ? draws.oneOf(Frozen.without(
                        Quoted.each(all.get("seats"), "id"),
                        id -> id.equals("spectator") || !game.tokens().containsKey(id)))
                : draws.oneOf(waiting);
        JsonNode chosen = null;
        double total = 0;
        for (var action : (seat.equals("umpire") ? all : target.view(seat)).get("actions")) {
            double weight = weights.getOrDefault(
                    action.get("type").asText(), action.get("group").asText().equals("play") ? 3 : 0.05);
            total += weight;
            chosen = weight > 0 && random.nextDouble() * total <= weight ? action : chosen;
        }
        if (chosen != null) {
            boolean example = random.nextInt(3) > 0;
            var reply = sendWithDice(
                    target, seat, (ObjectNode) (example ? chosen.get("example") : draws.from(chosen.get("schema"))));
            if ((example && alone) || !reply.refused()) {
                assertThatCode(reply::ok).as("%s", chosen.get("type")).doesNotThrowAnyException();
            }
        }
    }

    private PlayedGame.Answer sendWithDice(PlayedGame<?> game, String seat, ObjectNode command) {
        var reply = game.attempt(seat, command.toString());
        while (reply.refused() && reply.json().get("code").asText().equals("dice-needed")) {
            var die = new Die(reply.json().get("die").asText());
            IntStream.range(0, reply.json().get("count").asInt())
                    .forEach(i -> command.withArrayProperty("dice").add(die.face(1 + random.nextInt(die.sides()))));
            reply = game.attempt(seat, command.toString());
        }
        return reply;
    }

    public <G extends PlayedGame<G>> G play(G game, int steps) {
        IntStream.range(0, steps).forEach(step -> step(game));
        return game;
    }
}
