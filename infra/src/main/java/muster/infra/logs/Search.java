package muster.infra.logs;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Frozen;
import muster.infra.games.GameRef;
import org.jspecify.annotations.Nullable;

/**
 * Describes some entries of a log. Each method narrows it further.
 *
 * @param groups an entry must have a term from each
 * @param first the oldest entry to look at
 * @param last the newest, unless that is the last that is stored
 */
public record Search(
        GameRef<?> game,
        boolean battlesToo,
        List<List<LogTerms.Range>> groups,
        EntryRef first,
        @Nullable EntryRef last,
        boolean backward) {

    /** An entry of a game, or of one of its battles. */
    public record EntryRef(GameRef<?> game, int n) {}

    /** One game's own entries, oldest first. */
    public static Search in(GameRef<?> game) {
        return new Search(game, false, List.of(), new EntryRef(game, 1), null, false);
    }

    /** A game's entries and its battles', in the order in which they were stored. */
    public static Search withBattles(GameRef<?> game) {
        return new Search(game, game.hasBattles(), List.of(), new EntryRef(game, 1), null, false);
    }

    /** With an event or a command of any of these types. No types leave the search as it is. */
    public Search types(Collection<String> types) {
        return types(types, Sight.of(Seat.UMPIRE).seeingAll());
    }

    /** The same, where those eyes saw it at the time. */
    public Search types(Collection<String> types, Sight sight) {
        return types.isEmpty() ? this : having(LogTerms.types(types, sight));
    }

    public Search about(Subject subject) {
        return having(LogTerms.about(subject));
    }

    public Search sentBy(Seat seat) {
        return having(LogTerms.seat(seat));
    }

    /** Sent at that time, or beginning it. What is null may be anything. */
    public Search when(@Nullable Integer year, @Nullable String round, @Nullable Integer turn) {
        Search search = year == null ? this : having(LogTerms.year(year));
        search = round == null ? search : search.having(LogTerms.round(round));
        return turn == null ? search : search.having(LogTerms.turn(turn));
    }

    /** With a word that starts so, as {@link SearchWords} gives it. */
    public Search word(String start) {
        return having(List.of(LogTerms.wordsStarting(start)));
    }

    /** With an event that matters at least so much to some seat. */
    public Search weighing(int least) {
        return least <= 0 ? this : having(List.of(LogTerms.weightsFrom(least)));
    }

    /** With something that the game's feed may publish there. */
    public Search inFeed() {
        return having(game.isRoot() ? LogTerms.IN_FEED : LogTerms.IN_BATTLES_FEED);
    }

    /** With something that the feed may publish when a year opens. */
    public Search revealable() {
        return having(LogTerms.REVEALABLE);
    }

    /** With which that year's secrets opened. A rewind or a rerun may have them open more than once. */
    public Search opening(int year) {
        return having(LogTerms.opens(year));
    }

    public Search from(EntryRef entry) {
        return new Search(game, battlesToo, groups, entry, last, backward);
    }

    public Search through(EntryRef entry) {
        return new Search(game, battlesToo, groups, first, entry, backward);
    }

    public Search newestFirst() {
        return new Search(game, battlesToo, groups, first, last, true);
    }

    /** Whether the entry has a term from each group. */
    public boolean describes(IndexedEntry entry) {
        Set<String> terms = groups.isEmpty() ? Set.of() : LogTerms.of(entry);
        return groups.stream()
                .allMatch(
                        group -> group.stream().anyMatch(range -> terms.stream().anyMatch(range::holds)));
    }

    private Search having(String term) {
        return having(List.of(LogTerms.Range.of(term)));
    }

    private Search having(List<LogTerms.Range> group) {
        return new Search(game, battlesToo, Frozen.plus(groups, group), first, last, backward);
    }
}
