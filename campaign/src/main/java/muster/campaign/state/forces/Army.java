package muster.campaign.state.forces;

import java.util.List;
import java.util.function.UnaryOperator;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * An army in the field.
 *
 * @param entered how it came to its place, if it has moved this round
 */
public record Army(
        ForceId id,
        String name,
        Seat country,
        PlaceId at,
        Roster roster,
        @Nullable Approach entered) implements Force {

    /** {@code fleet} carried it, if it came by sea. */
    public record Approach(PlaceId from, @Nullable ForceId fleet) {}

    public Army at(PlaceId place, @Nullable Approach approach) {
        return new Army(id, name, country, place, roster, approach);
    }

    public Army renamed(String next) {
        return new Army(id, next, country, at, roster, entered);
    }

    /** With only the units that have these numbers. */
    public Army with(List<Integer> numbers) {
        return changing(held -> held.with(numbers));
    }

    public Army changing(UnaryOperator<Roster> change) {
        return new Army(id, name, country, at, change.apply(roster), entered);
    }
}
