package muster.infra.news;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import muster.game.Sight;
import muster.game.Topics;
import muster.infra.logs.IndexedEvent;
import muster.infra.news.NewsEntry.NewsLine;

/** Tells one log's entries to one reader. It is given them newest first, and so knows what later play has made stale. */
final class Teller {
    private final Sight sight;
    private final Set<String> closed = new HashSet<>();

    Teller(Sight sight) {
        this.sight = sight;
    }

    /** The lines of an entry that stands, outcome first. There are none unless one of them weighs at least {@code least}. */
    List<NewsLine> tell(List<IndexedEvent> events, ToIntFunction<IndexedEvent> weigher, int least) {
        List<NewsLine> lines = new ArrayList<>();
        boolean wanted = false;
        for (int i = events.size() - 1; i >= 0; i--) {
            IndexedEvent event = events.get(i);
            if (event.shownTo(sight)) {
                int weight = weigher.applyAsInt(event);
                if (weight > 0 && !stale(event.topics())) {
                    lines.add(new NewsLine(event.type(), weight, event.summary()));
                    wanted |= weight >= least;
                }
                closed.addAll(event.topics().closed());
            }
        }
        if (!wanted) {
            return List.of();
        }
        Collections.reverse(lines);
        return NewsEntry.outcomeFirst(lines);
    }

    /** For an entry that stands and isn't told. */
    void pass(List<IndexedEvent> events) {
        for (IndexedEvent event : events) {
            if (!event.topics().closed().isEmpty() && event.shownTo(sight)) {
                closed.addAll(event.topics().closed());
            }
        }
    }

    private boolean stale(Topics topics) {
        return !topics.open().isEmpty() && closed.containsAll(topics.open());
    }
}
