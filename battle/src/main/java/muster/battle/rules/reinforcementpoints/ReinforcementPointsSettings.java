package muster.battle.rules.reinforcementpoints;

import static java.util.Objects.requireNonNullElse;

import muster.battle.Battle;
import muster.battle.RuleSettings;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("The settings of `reinforcement-points`.")
public record ReinforcementPointsSettings(
        @Doc("The side that may also use the flanks. The first listed, if left out.") @Nullable
        Seat attacker,

        @Doc("The most army points that a side may start with on the table.") @Default("10") @Range
        int startingPoints,

        @Doc("How many reinforcement points each side places.") @Default("2") @Range(min = 1, max = 10)
        int pointsEach,

        @Doc("How often a side may dice in one movement phase.") @Default("2") @Range(min = 1, max = 10)
        int rollsPerPhase,

        @Doc("What a d6 must reach at a rear point.") @Default("3") @Range(min = 1, max = 6)
        int rearTarget,

        @Doc("What a d6 must reach at a flank point.") @Default("4") @Range(min = 1, max = 6)
        int flankTarget,

        @Doc("In inches: units arrive this near their point, and may trade with an enemy this near it.")
        @Default("3")
        @Range(min = 1, max = 100)
        int radius,

        @Doc("House rule: whether the defender places the first point.") @Default("true")
        boolean defenderPlacesFirst,

        @Doc("House rule: whether a unit may leave at an enemy point only while units queue there.") @Default("true")
        boolean exitNeedsQueue)
        implements RuleSettings {

    static ReinforcementPointsSettings of(Battle battle) {
        return battle.settings(ReinforcementPointsSettings.class);
    }

    Seat attackerIn(Battle battle) {
        return requireNonNullElse(attacker, battle.sides().get(0).id());
    }

    int target(EntryPoint point) {
        return point.edge() == EntryPoint.PointEdge.REAR ? rearTarget : flankTarget;
    }
}
