package muster.campaign.state.battles;

import java.util.List;
import muster.battle.UnitId;
import muster.campaign.state.forces.ForceId;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("One army or garrison in a battle. Elements are numbered as in their country's army list, from 1.")
public record Contingent(
        Seat side,
        Seat country,
        @Doc("A garrison has none.") @Nullable ForceId army,
        List<Integer> elements,
        List<Integer> destroyed) {
    public static UnitId unitId(@Nullable ForceId army, int element) {
        return new UnitId((army == null ? "garrison" : army.value()) + "-" + element);
    }

    public Contingent losing(List<Integer> lost) {
        return new Contingent(side, country, army, elements, lost);
    }

    public List<Integer> survivors() {
        return Frozen.without(elements, destroyed::contains);
    }
}
