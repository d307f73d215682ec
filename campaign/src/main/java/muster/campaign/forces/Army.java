package muster.campaign.forces;

import java.util.List;
import java.util.stream.IntStream;
import muster.campaign.Campaign;
import muster.campaign.map.PlaceId;
import muster.game.RuleChange;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * An army in the field.
 *
 * @param elements those still standing, by their number in the country's army list, from 1
 * @param entered how it came to its place, if it has moved this round
 */
public record Army(
        ForceId id,
        String name,
        Seat country,
        PlaceId at,
        List<Integer> elements,
        @Nullable Approach entered) implements Force {
    /** {@code fleet} carried it, if it came by sea. */
    public record Approach(PlaceId from, @Nullable ForceId fleet) {}

    public static List<Integer> fresh(int strength) {
        return IntStream.rangeClosed(1, strength).boxed().toList();
    }

    /** One of its elements. If its general has fallen, the first that survives is in command. */
    public Element element(Campaign campaign, int number) {
        List<Element> list = campaign.country(country).nation().army();
        boolean takesCommand = campaign.uses(RuleChange.FIRST_SURVIVOR_TAKES_COMMAND)
                && number == elements.get(0)
                && elements.stream().noneMatch(held -> list.get(held - 1).general());
        return takesCommand ? list.get(number - 1).inCommand() : list.get(number - 1);
    }

    public int strength() {
        return elements.size();
    }

    public Army at(PlaceId place, @Nullable Approach approach) {
        return new Army(id, name, country, place, elements, approach);
    }

    public Army with(List<Integer> next) {
        return new Army(id, name, country, at, next, entered);
    }
}
