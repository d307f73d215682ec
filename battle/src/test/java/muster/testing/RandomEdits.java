package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Command;
import muster.game.Refusal;
import muster.game.Rehearsal;
import muster.game.Repeatable;
import muster.game.RerunEdit;
import muster.game.Roll;
import muster.game.Seat;
import muster.game.Submission;
import muster.game.desk.FinishRerun;
import muster.game.desk.Rerun;
import muster.wire.Clerk;
import muster.wire.Presenter;
import muster.wire.Written;

/** Draws a rerun's edits, and reads what a rerun did. */
public final class RandomEdits {
    private static final Set<String> ENTRY_NUMBERS =
            Set.of("entry", "reportedAt", "reopened", "time", "version", "reason");

    private RandomEdits() {}

    /** The entries whose play stands. */
    public static <P> List<Written<P>> standing(TestGame<P> game) {
        var timeline = game.game().desk().timeline();
        return game.entries.stream()
                .filter(written -> written.entry().voidable() && timeline.voidedBy(written.entry()) == null)
                .toList();
    }

    /** Those that a seat sent as a command of play. */
    public static <P> List<Written<P>> editable(TestGame<P> game) {
        return standing(game).stream()
                .filter(written ->
                        game.seats().contains(written.entry().seat()) && command(game, written) instanceof Repeatable)
                .toList();
    }

    public static Command command(TestGame<?> game, Written<?> written) {
        var request = game.clerk.requestOf(written.stored());
        return game.clerk
                .wire()
                .submission(request.command(), request.seat(), request.by())
                .command();
    }

    public static RerunEdit byItself(TestGame<?> game, Written<?> written) {
        return new RerunEdit.Replace(written.entry().n(), (Repeatable) command(game, written), null);
    }

    /** Something that a seat could have sent just before that entry. */
    public static <P> Optional<Repeatable> couldHaveSent(
            TestGame<P> game, Written<P> written, Seat seat, Predicate<String> type, RandomPlayer player) {
        var then = written.before().under(game.clerk.kind(), game.clerk.rules());
        var sight = then.sightOf(game.clerk.kind(), seat);
        var actions = game.clerk.actions(then, sight).stream()
                .filter(action -> action.example() instanceof Repeatable
                        && type.test(action.example().type()))
                .toList();
        for (int draws = 0; draws < 12 && !actions.isEmpty(); draws++) {
            var schema = new Presenter<>(game.clerk, game.id, sight)
                    .action(player.draws.oneOf(actions), then)
                    .schema();
            try {
                var request = game.request(seat, ((ObjectNode) player.draws.from(schema)).without("dice"));
                game.clerk.submit(then, game.past(), request, Rehearsal.CHANCE, game.time);
                return Optional.of((Repeatable) game.clerk
                        .wire()
                        .submission(request.command(), seat, seat)
                        .command());
            } catch (Refusal refused) {
                // Most draws are.
            }
        }
        return Optional.empty();
    }

    /** Sends it as the umpire, and gives the entries that it wrote. */
    public static <P> List<Written<P>> rerun(
            Table table, TestGame<P> game, Rerun.NewBattles newBattles, RerunEdit edit) {
        int head = game.head();
        table.submit(
                game,
                game.clerk.request(new Submission(
                        Seat.UMPIRE, Seat.UMPIRE, new Rerun("For the test.", List.of(edit), newBattles), List.of())));
        return List.copyOf(game.entries.subList(head, game.head()));
    }

    /** The whole play, secrets included, but for the numbers, times and reasons of the entries that made it. */
    public static <P> JsonNode play(Clerk<P> clerk, P play) {
        var json = clerk.wire().write(play);
        ENTRY_NUMBERS.forEach(field -> forget(json, field));
        return json;
    }

    private static void forget(JsonNode json, String field) {
        if (json instanceof ObjectNode object) {
            object.remove(field);
        }
        json.forEach(child -> forget(child, field));
    }

    /** Fails with the places at which two differ. */
    public static void assertSame(JsonNode actual, JsonNode expected, String what) {
        var found = new ArrayList<String>();
        differences(actual, expected, "", found);
        assertThat(found.stream().limit(6).toList()).as(what).isEmpty();
    }

    private static void differences(JsonNode actual, JsonNode expected, String path, List<String> found) {
        if (actual.isObject() && expected.isObject()) {
            Stream.concat(actual.propertyStream(), expected.propertyStream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    .forEach(key -> differences(actual.path(key), expected.path(key), path + "/" + key, found));
        } else if (actual.isArray() && expected.isArray() && actual.size() == expected.size()) {
            IntStream.range(0, actual.size())
                    .forEach(i -> differences(actual.get(i), expected.get(i), path + "/" + i, found));
        } else if (!actual.equals(expected)) {
            found.add(path + ": " + actual + ", not " + expected);
        }
    }

    public static List<Roll> newRolls(List<? extends Written<?>> entries) {
        return entries.stream()
                .flatMap(written -> written.entry().rolls().stream())
                .filter(roll -> roll.source() == Roll.Source.SERVER)
                .toList();
    }

    /** Whether it was whole, and no seat was told of a lapse. */
    public static boolean smooth(List<? extends Written<?>> entries) {
        var last = entries.stream()
                .filter(written -> !written.entry()
                        .eventsOf(FinishRerun.RerunFinished.class)
                        .isEmpty())
                .findFirst()
                .orElseThrow();
        return last.entry().eventsOf(FinishRerun.RerunFinished.class).get(0).outcome() == FinishRerun.RerunOutcome.WHOLE
                && last.entry().eventsOf(FinishRerun.RerunChanged.class).stream()
                        .allMatch(told -> told.lapsed().isEmpty());
    }
}
