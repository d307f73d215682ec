package muster.infra.seats;

import java.util.function.Function;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.desk.Umpiring;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Who may manage a game from outside its play, as by inviting players: its umpire, the organiser who created it, or the host. */
public record Managers(Store store, Database database, Tokens tokens) {
    /** With no token, the host asks. */
    public void require(@Nullable Token token, GameRef<?> game) {
        require(token, game, "That is for the game's umpire, with his main token or his device, or for its creator.");
    }

    private void require(@Nullable Token token, GameRef<?> game, String whoMay) {
        String root = game.rootRef().id();
        if (token != null
                && !isUmpire(token, root)
                && !database.any(
                        "select from games join holders on holders.id = creator where games.id = ? and creator = ? and organiser",
                        root,
                        token.holder())) {
            throw Refusal.notYours(whoMay);
        }
        Refusal.unless(
                game.isRoot(), "held-by-campaign", "That is done in the campaign, and not in one of its battles.");
        store.requireRoot(game);
        if (database.any("select from games where id = ? and deleted", game.id())) {
            throw Tokens.deleted();
        }
    }

    private boolean isUmpire(@Nullable Token token, String root) {
        return token != null
                && tokens.bearer(token.hash(), root).holdings().contains(new Holding(root, Seat.UMPIRE, null));
    }

    /** Publishing gives a spectator's view, which neither the host nor a creator may take from a game that has an umpire. */
    public void requirePublisher(@Nullable Token token, GameRef<?> game) {
        require(
                token,
                game,
                "That is for the game's umpire, with his main token or his device. With no umpire, it is for its creator.");
        if (hasUmpire(game) && !isUmpire(token, game.id())) {
            throw Refusal.notYours("This game has an umpire, and only he may publish it.");
        }
    }

    /** Whether that manager could give a player's seat to anyone he liked. */
    public boolean mayReassign(@Nullable Token token, GameRef<?> game) {
        return hasUmpire(game) ? isUmpire(token, game.id()) : token == null;
    }

    public boolean hasUmpire(GameRef<?> game) {
        return store.history().lastUnbroken(game).desk().seating().umpire() != Umpiring.NONE;
    }

    /** As {@link #write}, for a publisher. */
    public <T> T publish(@Nullable Token token, GameRef<?> game, Function<GameTransaction, T> work) {
        requirePublisher(token, game);
        return store.write(game, transaction -> {
            requirePublisher(token, game);
            return work.apply(transaction);
        });
    }

    /** A transaction under the game's lock, for one who still may once that is won. */
    public <T> T write(@Nullable Token token, GameRef<?> game, Function<GameTransaction, T> work) {
        require(token, game);
        return store.write(game, transaction -> {
            require(token, game);
            return work.apply(transaction);
        });
    }
}
