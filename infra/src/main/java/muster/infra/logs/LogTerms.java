package muster.infra.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import muster.game.Audience;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.When;
import muster.infra.bulletins.Bulletins;

/**
 * The terms under which an entry is indexed, and those by which it is looked for. A type is indexed with its audience, so
 * that a search of one seat's log is led to no entry that is secret from it.
 */
public final class LogTerms {
    /** Stands for the audience of every secret, for eyes that see them all. */
    private static final String SECRET = "(secret)";

    private static final String EVERYONE = "(all)";

    /** An entry that may publish something in the feed of its campaign, or of its lone battle. */
    static final String IN_FEED = "feed:root";

    /** One that may in the feed of a campaign's battle. */
    static final String IN_BATTLES_FEED = "feed:battle";

    /** One with something that a year's opening may reveal. */
    static final String REVEALABLE = "feed:secret";

    /** A term only says where to look, so a long one can be cut to fit in PostgreSQL's index. */
    private static final int LONGEST = 200;

    private LogTerms() {}

    /** The terms from {@code first} through {@code last}, in the order of their characters. */
    public record Range(String first, String last) {
        static Range of(String term) {
            return new Range(term, term);
        }

        boolean holds(String term) {
            return first.compareTo(term) <= 0 && term.compareTo(last) <= 0;
        }
    }

    public static Set<String> of(IndexedEntry entry) {
        Set<String> terms = new HashSet<>();
        terms.add(seat(entry.seat()));
        addType(entry.command(), Audience.of(entry.seat()), terms);
        Set<When> times = new HashSet<>(Set.of(entry.when()));
        Set<Subject> subjects = new HashSet<>();
        Set<String> words = new HashSet<>();
        for (IndexedEvent event : entry.events()) {
            addType(event.type(), event.audience(), terms);
            terms.add(weight(event.greatestWeight()));
            times.add(event.when());
            subjects.addAll(event.about());
            words.addAll(SearchWords.in(event.summary()));
        }
        for (When when : times) {
            Stream.ofNullable(when.year()).forEach(year -> terms.add(year(year)));
            Stream.ofNullable(when.round()).forEach(round -> terms.add(round(round)));
            Stream.ofNullable(when.turn()).forEach(turn -> terms.add(turn(turn)));
        }
        subjects.forEach(subject -> terms.add(about(subject)));
        words.forEach(word -> terms.add(term("word", word)));
        addFeed(entry, terms);
        return terms;
    }

    private static void addFeed(IndexedEntry entry, Set<String> terms) {
        Bulletins bulletins = entry.bulletins();
        if (bulletins == null) {
            return;
        }
        if (entry.battle() != null) {
            terms.add(IN_BATTLES_FEED);
            terms.addAll(bulletins.forCampaign().isEmpty() ? List.of() : List.of(IN_FEED, REVEALABLE));
            return;
        }
        if (!bulletins.told().isEmpty() || bulletins.opening() != null) {
            terms.add(IN_FEED);
        }
        if (!bulletins.secret().isEmpty()) {
            terms.add(REVEALABLE);
        }
        Stream.ofNullable(bulletins.opening()).forEach(opening -> terms.add(opens(opening.year())));
    }

    static String opens(int year) {
        return "opens:" + year;
    }

    private static void addType(String type, Audience audience, Set<String> terms) {
        if (audience.seats().containsAll(Audience.ALL.seats())) {
            terms.add(type(type, EVERYONE));
        } else {
            terms.add(type(type, SECRET));
            audience.seats().forEach(seat -> terms.add(type(type, seat.value())));
        }
    }

    /** An entry in which those eyes see an event or a command of one of these types has one of these terms. */
    static List<Range> types(Collection<String> types, Sight sight) {
        List<String> readers = sight.all()
                ? List.of(EVERYONE, SECRET)
                : Stream.concat(
                                Stream.of(EVERYONE),
                                Stream.of(sight.seat(), sight.side())
                                        .filter(Objects::nonNull)
                                        .map(Seat::value))
                        .toList();
        return types.stream()
                .flatMap(type -> readers.stream().map(reader -> Range.of(type(type, reader))))
                .toList();
    }

    private static String type(String type, String reader) {
        return term("type", type.toLowerCase(Locale.ROOT) + " " + reader);
    }

    static String seat(Seat seat) {
        return term("seat", seat.value());
    }

    static String year(int year) {
        return "year:" + year;
    }

    static String round(String round) {
        return term("round", round);
    }

    static String turn(int turn) {
        return "turn:" + turn;
    }

    static String about(Subject subject) {
        return term("about", subject.value());
    }

    private static String weight(int weight) {
        return "weight:" + Math.min(weight, 9);
    }

    static Range weightsFrom(int least) {
        return new Range(weight(least), weight(9));
    }

    static Range wordsStarting(String start) {
        return new Range(term("word", start), term("word", start) + "~");
    }

    /** A term is ASCII below the tilde, so PostgreSQL refuses none, and sorts them as Java does. */
    private static String term(String kind, String text) {
        String encoded = URLEncoder.encode(text, UTF_8);
        return kind + ":" + encoded.substring(0, Math.min(encoded.length(), LONGEST));
    }
}
