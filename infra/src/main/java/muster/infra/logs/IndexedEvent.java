package muster.infra.logs;

import java.util.List;
import java.util.SortedMap;
import muster.game.Audience;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.Topics;
import muster.game.When;

/**
 * An event in words, with all that decides who is shown it.
 *
 * @param when an entry that begins a round or a turn has events on both sides of that
 * @param weights for the seats to which it matters more or less than {@code weight}
 * @param sealed whether its summary holds text that doesn't open with the game
 */
public record IndexedEvent(
        String type,
        When when,
        String summary,
        List<Subject> about,
        int weight,
        SortedMap<Seat, Integer> weights,
        Topics topics,
        Audience audience,
        boolean sealed) {

    public boolean shownTo(Sight sight) {
        return sealed ? sight.unseals(audience) : sight.sees(audience);
    }

    public int weightFor(Seat seat) {
        return weights.getOrDefault(seat, weight);
    }

    public int greatestWeight() {
        return weights.values().stream().reduce(weight, Math::max);
    }

    public IndexedEvent withoutSubjects() {
        return new IndexedEvent(type, when, summary, List.of(), weight, weights, topics, audience, sealed);
    }
}
