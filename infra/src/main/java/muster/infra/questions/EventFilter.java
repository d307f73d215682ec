package muster.infra.questions;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Event;
import muster.game.Refusal;
import muster.game.Subject;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import muster.infra.logs.IndexedEvent;
import muster.infra.logs.Search;
import muster.infra.logs.SearchWords;
import muster.wire.Wire;
import org.jspecify.annotations.Nullable;

/**
 * Which events are wanted.
 *
 * @param about it must have all of them
 * @param types it must have one, if there are any
 * @param text words for its summary
 */
public record EventFilter(
        List<Subject> about,
        List<String> types,
        String text,
        int minWeight,
        @Nullable Integer year,
        @Nullable String round,
        @Nullable Integer turn,
        boolean voided) {
    private static final int MOST_PARTS = 20;

    /** A list of subjects may be split at commas, but an id may hold one too. */
    private static final Pattern BETWEEN_SUBJECTS = Pattern.compile(",\\s*(?=[a-z]+:)");

    public EventFilter {
        if (about.size() > MOST_PARTS || SearchWords.in(text).size() > MOST_PARTS) {
            throw Refusal.badParameter("Ask about " + MOST_PARTS + " subjects and " + MOST_PARTS + " words at most.");
        }
        if (minWeight < 0 || minWeight > 4) {
            throw Refusal.badParameter("A weight is from 0 to 4, not " + minWeight + ".");
        }
    }

    /** Subjects as a client typed them. A battle's key alone will do for its id. */
    public static List<Subject> subjects(List<String> typed, GameRef<?> game) {
        return typed.stream()
                .flatMap(BETWEEN_SUBJECTS::splitAsStream)
                .filter(text -> !text.isBlank())
                .map(text -> Subject.parse(text.strip()))
                .map(subject -> BattleKey.parse(subject.id())
                        .filter(key -> subject.is(Subject.Type.BATTLE))
                        .map(key -> Subject.of(Subject.Type.BATTLE, key.within(game.root())))
                        .orElse(subject))
                .distinct()
                .toList();
    }

    /** It describes every entry that has such an event. */
    Search search(GameRef<?> game) {
        Search search =
                Search.withBattles(game).types(types).weighing(minWeight).when(year, round, turn);
        for (Subject subject : about) {
            search = search.about(subject);
        }
        for (String word : SearchWords.in(text)) {
            search = search.word(word);
        }
        return search;
    }

    Predicate<IndexedEvent> admits() {
        List<String> words = SearchWords.in(text);
        return event -> (types.isEmpty() || types.stream().anyMatch(event.type()::equalsIgnoreCase))
                && event.when().within(year, round, turn)
                && event.about().containsAll(about)
                && (words.isEmpty()
                        ? event.summary().contains(text.strip())
                        : SearchWords.allStartIn(words, event.summary()));
    }

    /** Refuses what nothing could match, which is most likely misspelt. A subject can't be checked, since it may be a secret. */
    <P> void check(Asker<P> asker) {
        GameRef<P> game = asker.ref();
        Set<String> known =
                new TreeSet<>(game.clerk().wire().members(Event.class).keySet());
        if (game.hasBattles()) {
            known.addAll(GameRef.BATTLES.wire().members(Event.class).keySet());
        }
        for (String type : types) {
            if (known.stream().noneMatch(type::equalsIgnoreCase)) {
                throw Refusal.badParameter("A " + game.kind().name() + " has no event '" + Words.clip(type, 60) + "'."
                        + Wire.hint(type, known));
            }
        }
        if (year != null || round != null) {
            checkTime(asker.inCampaign());
        }
    }

    private void checkTime(Asker<Campaign> asker) {
        Campaign campaign = asker.game().play();
        List<String> rounds = campaign.calendar().rounds().stream()
                .map(one -> one.id().value())
                .toList();
        // An earlier calendar may have had other rounds.
        if (round != null && !rounds.contains(round) && !hasHad(asker, null, round)) {
            throw Refusal.badParameter("'round' must be one of " + Words.clip(String.join(", ", rounds), 300)
                    + ", not '" + Words.clip(round, 60) + "'.");
        }
        if (year != null && ((year > campaign.year() && !voided) || !hasHad(asker, year, null))) {
            throw asker.periods().missing(year, null);
        }
    }

    private static boolean hasHad(Asker<Campaign> asker, @Nullable Integer year, @Nullable String round) {
        AtomicBoolean found = new AtomicBoolean();
        asker.logs().search(Search.in(asker.ref()).when(year, round, null), entry -> {
            found.set(true);
            return false;
        });
        return found.get();
    }
}
