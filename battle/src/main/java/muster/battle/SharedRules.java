package muster.battle;

import java.util.List;
import muster.game.Action;
import muster.game.Draft;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Form;
import muster.game.form.Vocabulary;

/**
 * Rules that several systems have in common, such as a hex map. In a battle, the first of those systems runs them for
 * all, from its hooks of the same names.
 */
public interface SharedRules {
    SharedRules NONE = new SharedRules() {};

    default Vocabulary vocabulary() {
        return Vocabulary.of();
    }

    default List<Trait<?>> traits() {
        return List.of();
    }

    default List<UnitId> holds(Battle battle, Side side) {
        return List.of();
    }

    default void onCreated(Draft<Battle> draft) {}

    default void onDeployment(Draft<Battle> draft, Seat side) {}

    default void onTurnStart(Draft<Battle> draft) {}

    default void after(Draft<Battle> draft, PlayEvent<Battle> event) {}

    default List<Action> actions(Battle battle, Sight sight) {
        return List.of();
    }

    default Action widen(Battle battle, Sight sight, Action action) {
        return action;
    }

    default List<Form> amendments(Battle battle, Sight sight) {
        return List.of();
    }
}
