package muster.battle;

import java.util.ArrayList;
import java.util.List;
import muster.game.Audience;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Subject;

/** Draws by lot from the seed: cards from a deck, chits from a cup. */
public final class Lots {
    private Lots() {}

    /** Where there is only one, nothing is rolled. */
    public static <T> T one(Draft<Battle> draft, String purpose, List<T> items, Audience audience, Subject... about) {
        return (items.size() == 1 ? items : several(draft, purpose, items, 1, audience, about)).get(0);
    }

    /** None is put back, and each takes a roll, even the last of all. */
    public static <T> List<T> several(
            Draft<Battle> draft, String purpose, List<T> items, int count, Audience audience, Subject... about) {
        List<T> rest = new ArrayList<>(items);
        List<T> drawn = new ArrayList<>();
        while (drawn.size() < count) {
            drawn.add(rest.remove(draft.draw(purpose, Die.of(rest.size()), audience, about) - 1));
        }
        return List.copyOf(drawn);
    }
}
