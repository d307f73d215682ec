package muster.battle.rules.hideouts;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.battle.Zone;
import muster.game.form.Choice;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("A building on the table that could be a hideout.")
public record Building(
        BuildingId id,

        @Doc("The id, if left out.") @Range(min = 1, max = 200) @Nullable
        String name,

        @Doc("As the insurgent faces.") @Default("centre") Zone zone) {

    static List<Choice> choices(List<Building> buildings) {
        return Choice.of(buildings, Building::id, Building::title);
    }

    String title() {
        return requireNonNullElse(name, id.value());
    }
}
