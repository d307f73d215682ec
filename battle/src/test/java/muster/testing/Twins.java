package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.UmpireCommand;
import muster.game.desk.Note;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.wire.Json;

/**
 * Two games that differ only in one side's secret choices, with the same public dice. Until a rule reveals
 * something they must look alike to every other seat: in views, logs, actions and refusals.
 */
public final class Twins {
    private final Table one;
    private final RandomPlayer player;
    private final Seat keeper;
    private Table other;
    private List<Seat> confidants = List.of();
    private boolean differing;
    private int stepsApart;
    private BiFunction<Table, Seat, JsonNode> further = (table, seat) -> NullNode.instance;

    /** The table's dice must be loaded by purpose. */
    public Twins(Table table, Seat keeper, RandomPlayer player) {
        this(table, table.fork(), keeper, player);
        differing = false;
    }

    /** For secrets that lie in the set-up itself. */
    public Twins(Table one, Table other, Seat keeper, RandomPlayer player) {
        this.one = one;
        this.other = other;
        this.keeper = keeper;
        this.player = player;
        this.differing = true;
    }

    /** Something more that a seat is shown of the main game. */
    public Twins alsoSeeing(BiFunction<Table, Seat, JsonNode> look) {
        further = look;
        return this;
    }

    /** For a secret that another seat shares, as the result of a battle is. All that has happened so far must look alike to the rest. */
    public Twins sharedWith(Seat confidant) {
        confidants = List.of(confidant);
        requireAlike(looks(one, Map.of()), looks(other, Map.of()));
        return this;
    }

    /** Gives how many commands were compared while the secrets really differed. */
    public int play(int steps) {
        for (int step = 0; step < steps && !one.main().over(); step++) {
            var offer = player.offer(one);
            var move = player.move(offer);
            if (!insider(offer.seat())) {
                sendAlike(move);
            } else if (player.random.nextInt(6) == 0) {
                sendAlike(probe(offer, move));
            } else {
                sendSecrets(move, offer.seat().equals(keeper) ? variant(offer, move) : move);
            }
        }
        return stepsApart;
    }

    private boolean insider(Seat seat) {
        return one.main().sight(seat).knows(keeper) || confidants.contains(seat);
    }

    private List<Seat> outsiders(TestGame<?> game) {
        return game.seats().stream().filter(seat -> !insider(seat)).toList();
    }

    /** An outsider sends what only an insider was offered, and so names things that he can't see. */
    private RandomPlayer.Move probe(RandomPlayer.Offer offer, RandomPlayer.Move move) {
        var seat = player.draws.oneOf(outsiders(one.game(move.game())));
        boolean proposed = offer.action().example() instanceof UmpireCommand && !seat.equals(Seat.UMPIRE);
        ObjectNode command =
                proposed ? Json.object().put("type", "propose").set("command", move.command()) : move.command();
        return new RandomPlayer.Move(move.game(), seat, command, move.diceSeed());
    }

    private RandomPlayer.Move variant(RandomPlayer.Offer offer, RandomPlayer.Move move) {
        if (move.command().path("secret").asBoolean() && offer.action().example() instanceof Note) {
            return move.with(move.command().deepCopy().put("text", "Something else."));
        }
        return offer.action().example() instanceof SecretChoice ? variant(other.game(move.game()), move) : move;
    }

    private <P> RandomPlayer.Move variant(TestGame<P> game, RandomPlayer.Move move) {
        var alike = game.actions(keeper).stream()
                .filter(action -> action.example()
                        .type()
                        .equals(move.command().get("type").asText()))
                .toList();
        for (int attempt = 0; attempt < 6 && !alike.isEmpty(); attempt++) {
            var drawn = (ObjectNode) player.draws.from(game.eyes(keeper)
                    .action(player.draws.oneOf(alike), game.game())
                    .schema());
            // A change of one field is the likelier to stay hidden for long.
            var field = player.draws.oneOf(
                    drawn.propertyStream().map(Map.Entry::getKey).toList());
            var candidate = move.with(
                    player.random.nextBoolean()
                            ? drawn
                            : move.command().deepCopy().set(field, drawn.get(field)));
            if (!candidate.equals(move) && candidate.tryOn(other).isEmpty()) {
                return candidate;
            }
        }
        return move;
    }

    private void sendSecrets(RandomPlayer.Move first, RandomPlayer.Move second) {
        // The keeper's own options rightly depend on his secrets.
        if (first.tryOn(one).isEmpty() && second.tryOn(other).isEmpty()) {
            var heads = heads();
            first.sendTo(one);
            second.sendTo(other);
            differing |= !first.equals(second);
            compare(heads);
        }
    }

    private void sendAlike(RandomPlayer.Move move) {
        var heads = heads();
        var first = move.sendTo(one).map(Twins::words);
        var second = move.sendTo(other).map(Twins::words);
        assertThat(second).as("the refusal of %s", move).isEqualTo(first);
        if (first.isEmpty()) {
            compare(heads);
        }
    }

    private static String words(Refusal refusal) {
        return refusal.ground() + " " + refusal.code() + " " + refusal.detail() + " " + refusal.faults();
    }

    private Map<String, Integer> heads() {
        return one.games().stream().collect(Collectors.toMap(game -> game.id, TestGame::head));
    }

    private void compare(Map<String, Integer> heads) {
        if (!differing) {
            return;
        }
        stepsApart++;
        var first = looks(one, heads);
        var second = looks(other, heads);
        if (!first.equals(second)) {
            if (!revealed(one, heads) && !revealed(other, heads)) {
                requireAlike(first, second);
            }
            other = one.fork();
            differing = false;
        }
    }

    private void requireAlike(List<JsonNode> first, List<JsonNode> second) {
        requireAlike("", Json.array().addAll(first), Json.array().addAll(second));
    }

    /** Whole views are too long to read, so it fails at the first field that differs. */
    private void requireAlike(String at, JsonNode first, JsonNode second) {
        if (!first.equals(second)) {
            String seat = first.has("seat") ? "(" + first.get("seat").asText() + ")" : "";
            first.forEachEntry((name, part) -> requireAlike(at + seat + "/" + name, part, second.path(name)));
            for (int i = 0; first.isArray() && i < first.size(); i++) {
                requireAlike(at + "/" + i, first.get(i), second.path(i));
            }
            assertThat(second)
                    .as(
                            "what is seen by seats other than %s, at %s",
                            Words.list(Frozen.concat(List.of(keeper), confidants), Seat::value), at)
                    .isEqualTo(first);
        }
    }

    private List<JsonNode> looks(Table table, Map<String, Integer> heads) {
        var looks = new ArrayList<JsonNode>();
        for (var game : table.games()) {
            int before = heads.getOrDefault(game.id, 0);
            if (game.head() > before
                    && (game == table.main()
                            || !game.seats().containsAll(Frozen.plus(confidants, keeper))
                            || confidants.isEmpty())) {
                for (var seat : outsiders(game)) {
                    looks.add(game.view(seat));
                    looks.add(game == table.main() ? further.apply(table, seat) : NullNode.instance);
                    game.log(seat, before).forEach(entry -> looks.add(withoutHashes(entry.deepCopy())));
                }
            }
        }
        return looks;
    }

    private static JsonNode withoutHashes(JsonNode entry) {
        entry.findParents("hash").forEach(parent -> ((ObjectNode) parent).remove("hash"));
        entry.findParents("cause").forEach(parent -> ((ObjectNode) parent).remove("cause"));
        return entry;
    }

    private boolean revealed(Table table, Map<String, Integer> heads) {
        return table.games().stream()
                .flatMap(game -> game.entries.stream().skip(heads.getOrDefault(game.id, 0)))
                .flatMap(written -> written.entry().events().stream())
                .anyMatch(addressed -> addressed.event() instanceof Revelation
                        && Frozen.concat(outsiders(table.main()), confidants).stream()
                                .anyMatch(addressed.audience()::includes));
    }
}
