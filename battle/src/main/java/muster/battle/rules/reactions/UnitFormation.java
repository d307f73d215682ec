package muster.battle.rules.reactions;

import java.util.Optional;
import muster.battle.Arm;
import muster.battle.Unit;
import muster.game.form.Doc;

@Doc("For artillery, `line` is in action, `column` is limbered, and `skirmish` is gunners who have left their guns.")
public enum UnitFormation {
    LINE,
    COLUMN,
    SQUARE,
    SKIRMISH;

    static final String WHO_FORMS_SQUARE = "Only infantry and skirmishers can form square.";

    /** The rule that keeps this unit out of the formation, if there is one. */
    static Optional<String> barred(Unit unit, UnitFormation formation) {
        return formation == SQUARE && unit.arm() != Arm.INFANTRY && unit.arm() != Arm.SKIRMISHERS
                ? Optional.of(WHO_FORMS_SQUARE)
                : Optional.empty();
    }
}
