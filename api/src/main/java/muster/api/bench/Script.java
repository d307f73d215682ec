package muster.api.bench;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import muster.game.Command;
import muster.game.Seat;
import muster.game.Submission;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;
import muster.wire.Json;

/** A stored game, and the play that is to come in it. */
abstract class Script {
    final GameCreator.Founded founded;

    /** One seat's command to the game or to one of its battles. */
    record Move(GameRef<?> game, Seat seat, Command command) {}

    Script(GameCreator.Founded founded) {
        this.founded = founded;
    }

    /** The next move, once all before it have been made. There is none when the play has run out. */
    abstract Optional<Move> next();

    /** Stores entries without HTTP, until the game has about this many. */
    abstract void playUpTo(int head);

    static String path(GameRef<?> game) {
        return "/v1/" + game.kind().name() + "s/" + game.id();
    }

    String token(Seat seat) {
        return requireNonNull(founded.tokens().get(seat));
    }

    byte[] request(Move move, String... headers) {
        return request("", move, headers);
    }

    byte[] dryRun(Move move) {
        return request("?dryRun=true", move);
    }

    private byte[] request(String query, Move move, String... headers) {
        GameRef<?> game = move.game();
        return HttpConnection.request(
                "POST " + path(game) + "/commands" + query,
                token(move.seat()),
                Json.text(game.clerk().wire().show(move.command(), game.id())),
                headers);
    }

    static void store(GameTransaction transaction, Move move) {
        transaction.submit(
                move.game(),
                move.game().clerk().request(new Submission(move.seat(), move.seat(), move.command(), List.of())));
    }
}
