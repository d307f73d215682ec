package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import muster.game.Refusal;
import muster.game.Seat;
import muster.wire.Clerk;

/** A game under test, with whatever games it opens. Commands and views are JSON, as a client has them. */
public abstract class Table {
    /** The game itself first. */
    public abstract List<TestGame<?>> games();

    /** Stores a request, and all that the server then does of itself. */
    public abstract void submit(TestGame<?> game, Clerk.Request request);

    public abstract Table fork();

    /** From now on, commands are decided under this version of the rules. */
    public void decideUnder(int rules) {
        games().forEach(game -> game.decideUnder(rules));
    }

    public TestGame<?> main() {
        return games().get(0);
    }

    public TestGame<?> game(String id) {
        return games().stream().filter(game -> game.id.equals(id)).findFirst().orElseThrow();
    }

    /** Sends a command, and gives its entry as the sender sees it. */
    public ObjectNode send(String seat, String command) {
        return send(main(), seat, command);
    }

    public ObjectNode send(TestGame<?> game, String seat, String command) {
        int head = game.head();
        submit(game, game.request(new Seat(seat), Quoted.object(command)));
        return game.shown(new Seat(seat), head + 1);
    }

    /** Sends a command that must be refused. */
    public Refusal refusal(String seat, String command) {
        return refusal(main(), seat, command);
    }

    public Refusal refusal(TestGame<?> game, String seat, String command) {
        int head = game.head();
        var refusal = catchThrowableOfType(Refusal.class, () -> send(game, seat, command));
        assertThat(refusal).as("the refusal of %s", command).isNotNull();
        assertThat(game.head()).isEqualTo(head);
        return refusal;
    }

    /** Fixes the server's next faces. */
    public void rolls(int... faces) {
        main().dice.fix(faces);
    }

    public int head() {
        return main().head();
    }

    public ObjectNode view(String seat) {
        return main().view(new Seat(seat));
    }

    public List<ObjectNode> log(String seat) {
        return main().log(new Seat(seat), 0);
    }

    /** Every event of this type in the seat's log. */
    public List<JsonNode> events(String seat, String type) {
        return main().entriesWith(type, new Seat(seat))
                .flatMap(entry -> entry.get("events").valueStream())
                .filter(event -> event.get("type").asText().equals(type))
                .toList();
    }

    public JsonNode lastEvent(String seat, String type) {
        var events = events(seat, type);
        assertThat(events).as("%s in the log of %s", type, seat).isNotEmpty();
        return events.get(events.size() - 1);
    }

    /** The seat's listed actions of this type. */
    public List<JsonNode> actions(String seat, String type) {
        return main().shownActions(new Seat(seat), type);
    }
}
