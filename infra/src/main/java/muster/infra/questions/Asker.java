package muster.infra.questions;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import muster.battle.Battle;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Game;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.infra.games.GameRef;
import muster.infra.games.Heads;
import muster.infra.logs.LogSource;
import muster.infra.logs.Periods;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/**
 * Who puts a question to one game, and what he may be told of each entry.
 *
 * @param access that of the seat that really asks
 * @param sight the eyes that he uses, as they see what hasn't opened
 * @param last the last entry that they may be used on
 * @param atTheTime whether he wants only what those eyes were shown, even of a part that has since opened
 */
public record Asker<P>(LogSource logs, GameAccess<P> access, Sight sight, int last, boolean atTheTime) {
    /** A token's holder, with his own eyes or those that {@code as} names. */
    public static <P> Asker<P> of(Store store, Caller caller, GameRef<P> game, @Nullable Seat as) {
        GameAccess<P> access = GameAccess.of(store, caller, game);
        GameAccess.Eyes eyes = access.eyes(as, 1);
        int last = eyes.sight().borrower() == null
                ? eyes.last()
                : access.game().desk().secrets().lastOpened();
        return new Asker<>(store.index(), access, eyes.sight(), last, false);
    }

    /** One who holds all the logs, as of an archive. He sees everything, or else only what that seat saw. */
    public static <P> Asker<P> holding(LogSource logs, GameRef<P> game, @Nullable Seat as) {
        Game<P> head = logs.head(game);
        if (as == null) {
            Sight all = Sight.of(Seat.UMPIRE).seeingAll();
            return new Asker<>(logs, new GameAccess<>(game, head, Seat.UMPIRE), all, head.head(), false);
        }
        Seat seat = head.desk().seating().requireSeat(as);
        return new Asker<>(
                logs, new GameAccess<>(game, head, seat), head.sightOf(game.kind(), seat), head.head(), true);
    }

    public Asker<P> onlyAtTheTime() {
        return new Asker<>(logs, access, sight, last, true);
    }

    public GameRef<P> ref() {
        return access.ref();
    }

    /** The same asker, for a question that only a campaign can answer. */
    @SuppressWarnings("unchecked") // Only a campaign has battles.
    public Asker<Campaign> inCampaign() {
        if (!ref().hasBattles()) {
            throw Refusal.badParameter("A battle has turns. Only a campaign has years and rounds.");
        }
        return (Asker<Campaign>) this;
    }

    /** It refuses a battle, which has none. */
    public Periods periods() {
        Asker<Campaign> campaign = inCampaign();
        return new Periods(logs, campaign.ref(), campaign.game());
    }

    /** At its head, with every secret. */
    public Game<P> game() {
        return access.game();
    }

    /** False for an entry that borrowed eyes may not be used on, or that came after the question. */
    public boolean reads(int entry) {
        return entry <= last && (sight.borrower() == null || access.opened(entry));
    }

    /** The eyes for that entry. They see all of one that has opened, but for others' sealed text. */
    public Sight sightAt(int entry) {
        return atTheTime || sight.all() || !access.opened(entry)
                ? sight
                : sight.seeingAll().lentTo(present());
    }

    /** The eyes for the game as it now stands, where borrowed ones may not be used. */
    public Sight present() {
        return requireNonNullElse(sight.borrower(), sight);
    }

    /** Whether no rewind has cut that entry out of the play. */
    public boolean counts(int entry) {
        return game().desk().timeline().cutBy(entry).isEmpty();
    }

    /** The same asker at one of the campaign's battles. There is none at one that is hidden, or that never was. */
    public Optional<Asker<Battle>> battle(BattleKey key) {
        GameRef<Battle> battle = ref().battle(key);
        // The campaign's head is the one that the question began with.
        Heads heads = new Heads() {
            @Override
            @SuppressWarnings("unchecked") // It is the same game.
            public <Q> Game<Q> head(GameRef<Q> game) {
                return game.equals(ref()) ? (Game<Q>) game() : logs.head(game);
            }
        };
        try {
            Sight borrower = sight.borrower();
            GameAccess<Battle> own = enter(heads, battle, present());
            Sight eyes = within(borrower == null ? own : enter(heads, battle, sight), sight);
            Sight used = borrower == null ? eyes : eyes.lentTo(within(own, borrower));
            return atTheTime && !sight.all() && !battle.wasShownTo(sight, heads)
                    ? Optional.empty()
                    : Optional.of(new Asker<>(logs, own, used, own.game().head(), atTheTime));
        } catch (Refusal hiddenOrBroken) {
            return Optional.empty();
        }
    }

    private static GameAccess<Battle> enter(Heads heads, GameRef<Battle> battle, Sight eyes) {
        if (!eyes.all()) {
            return GameAccess.of(heads, eyes.seat(), battle);
        }
        Game<Battle> game = heads.head(battle);
        if (game.head() == 0) {
            throw GameRef.notFound(battle.kind());
        }
        return new GameAccess<>(battle, game, eyes.seat());
    }

    private static Sight within(GameAccess<Battle> battle, Sight inCampaign) {
        return inCampaign.all() ? Sight.of(inCampaign.seat()).seeingAll() : battle.sight();
    }
}
