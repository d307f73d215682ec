package muster.infra.commands;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muster.game.Founding;
import muster.game.Game;
import muster.game.Rehearsal;
import muster.game.Seat;
import muster.game.Submission;
import muster.infra.catalogue.Catalogue;
import muster.infra.games.GameRef;
import muster.infra.pictures.Pictures;
import muster.infra.seats.Tokens;
import muster.infra.store.GameTransaction;
import muster.infra.store.Store;
import muster.wire.Clerk;

/** Makes games. */
public final class GameCreator {
    private final Store store;
    private final Tokens tokens;
    private final Pictures pictures;

    /** A new game, with a token for each seat. This is the only time that they are told. */
    public record Founded(GameRef<?> game, Map<Seat, String> tokens, List<String> warnings) {}

    public GameCreator(Store store, Tokens tokens, Pictures pictures) {
        this.pictures = pictures;
        this.store = store;
        this.tokens = tokens;
    }

    public <P> Founded create(Clerk<P> clerk, ObjectNode setup) {
        Clerk.Request request = request(clerk, setup);
        GameRef<P> game = GameRef.fresh(clerk);
        return found(game, transaction -> transaction.submit(game, request));
    }

    /** Refuses a set-up as {@link #create} would, or gives its warnings. Nothing is stored. */
    public <P> List<String> check(Clerk<P> clerk, ObjectNode setup) {
        Game<P> blank = Game.blank(clerk.kind());
        Game<P> made = clerk.submit(
                        blank, entry -> blank.play(), request(clerk, setup), Rehearsal.CHANCE, Instant.now())
                .after();
        return GameRef.fresh(clerk).warnings(made.play());
    }

    private Clerk.Request request(Clerk<?> clerk, ObjectNode setup) {
        Founding founding = Catalogue.founding(clerk, setup);
        pictures.requireStored(founding);
        return clerk.request(new Submission(Seat.HOST, Seat.HOST, founding, List.of()));
    }

    /** Stores a game's first entries and its tokens, or nothing. */
    public <P> Founded found(GameRef<P> game, Consumer<GameTransaction> entries) {
        return store.create(game, transaction -> {
            entries.accept(transaction);
            Map<Seat, String> issued = new LinkedHashMap<>();
            transaction
                    .head(game)
                    .desk()
                    .seating()
                    .seats()
                    .forEach(seat -> issued.put(seat, tokens.replace(game.id(), seat)));
            return new Founded(
                    game, issued, game.warnings(transaction.head(game).play()));
        });
    }
}
