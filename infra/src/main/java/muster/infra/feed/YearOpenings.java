package muster.infra.feed;

import static java.util.Objects.requireNonNull;

import java.sql.SQLTransientException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Game;
import muster.game.form.Frozen;
import muster.infra.bulletins.Bulletin;
import muster.infra.bulletins.Bulletins;
import muster.infra.bulletins.Opening;
import muster.infra.games.GameRef;
import muster.infra.logs.BattleOpenings;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.Search;
import muster.infra.store.LogIndex;

/**
 * What a campaign kept from its spectators, and when they learnt it. Each question is about one moment, and no later
 * rewind changes its answer. It serves one request.
 */
final class YearOpenings {
    private record Opened(int entry, List<BattleKey> battles) {}

    private final LogIndex index;
    private final GameRef<Campaign> ref;
    private final Game<Campaign> head;
    private final Map<Integer, List<Opened>> byYear = new HashMap<>();

    YearOpenings(LogIndex index, GameRef<Campaign> ref) {
        this.index = index;
        this.ref = ref;
        head = index.head(ref);
    }

    Game<Campaign> head() {
        return head;
    }

    /** The campaign's entry that came last before one of a battle's. */
    int follows(IndexedEntry entry) {
        return index.positionOf(ref.battle(requireNonNull(entry.battle())), entry.n())
                .orElseThrow(
                        () -> new IllegalStateException(new SQLTransientException("The index is being made again")))
                .follows();
    }

    /** Whether a spectator could see that entry's battle when the campaign's last entry was {@code at}. */
    boolean shown(IndexedEntry entry, int at) {
        return !head.play().charter().fog()
                || (!requireNonNull(entry.bulletins()).underFog() && inPlay(requireNonNull(entry.battle()), at))
                || showing(entry).anyMatch(opened -> opened <= at && stood(opened, at));
    }

    /** Fog hides even a challenge once a rewind has voided it. */
    private boolean inPlay(BattleKey battle, int at) {
        return stood(battle.entry(), at)
                || new BattleOpenings(index, ref).any(battle, opened -> opened <= at && stood(opened, at));
    }

    /** The entries that opened the year of that entry's battle, with that battle in it. */
    private Stream<Integer> showing(IndexedEntry entry) {
        return of(requireNonNull(entry.when().year())).stream()
                .filter(opened -> opened.battles().contains(entry.battle()))
                .map(Opened::entry);
    }

    private List<Opened> of(int year) {
        return byYear.computeIfAbsent(year, any -> {
            List<Opened> found = new ArrayList<>();
            index.search(Search.in(ref).opening(year), entry -> {
                Opening opening =
                        requireNonNull(requireNonNull(entry.bulletins()).opening());
                return found.add(new Opened(entry.n(), opening.battles()));
            });
            return found;
        });
    }

    private boolean stood(int entry, int at) {
        return head.desk().timeline().cutBy(entry).filter(by -> by <= at).isEmpty();
    }

    /** Whether an entry before that one had opened the same year. */
    boolean again(int at, Opening opening) {
        return Frozen.any(of(opening.year()), opened -> opened.entry() < at);
    }

    /** What the entry {@code at} reveals, in the order in which it happened. Play that was voided by then is left out. */
    List<Published> revealed(int at, Opening opening) {
        List<Published> revealed = new ArrayList<>();
        List<Bulletin> known = again(at, opening) ? known(at, opening) : new ArrayList<>();
        Search search = Search.withBattles(ref)
                .revealable()
                .from(new Search.EntryRef(ref, Math.min(opening.first(), at)))
                .through(new Search.EntryRef(ref, at));
        index.search(search, entry -> {
            Bulletins bulletins = requireNonNull(entry.bulletins());
            if (entry.battle() != null) {
                if (firstShown(entry, at)) {
                    revealed.addAll(Published.all(bulletins.forCampaign(), entry.battle(), true));
                }
            } else if (opening.opens(entry.n()) && (!entry.voidable() || stood(entry.n(), at))) {
                List<Bulletin> fresh =
                        Frozen.without(bulletins.secret(), one -> bulletins.replayed() && known.remove(one));
                revealed.addAll(Published.all(fresh, null, true));
            }
            return true;
        });
        return revealed;
    }

    private boolean firstShown(IndexedEntry entry, int at) {
        if (!head.play().charter().fog() || showing(entry).noneMatch(opened -> opened == at)) {
            return false;
        }
        int written = follows(entry);
        return !shown(entry, written) && showing(entry).noneMatch(opened -> written < opened && opened < at);
    }

    /** That year's secrets that had opened before. A rerun that stopped in it has written many of them again. */
    private List<Bulletin> known(int at, Opening opening) {
        List<Bulletin> known = new ArrayList<>();
        index.search(
                Search.in(ref).revealable().when(opening.year(), null, null).through(new Search.EntryRef(ref, at)),
                entry -> {
                    if (opening.wasOpen(entry.n())) {
                        known.addAll(requireNonNull(entry.bulletins()).secret());
                    }
                    return true;
                });
        return known;
    }
}
