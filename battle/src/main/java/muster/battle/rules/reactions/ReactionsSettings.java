package muster.battle.rules.reactions;

import muster.battle.Battle;
import muster.battle.RuleSettings;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("The settings of `reactions`.")
public record ReactionsSettings(
        @Doc("Whether forming square is at +1 when the attacker starts over 20 cm away.") @Default("true")
        boolean farBonus,

        @Doc("Whether forming square is at -1 when the attacker starts under 20 cm away.") @Default("true")
        boolean closePenalty,

        @Doc("House rule: the shots of foot with no `shots` trait.") @Default("2") @Range(max = 20)
        int infantryShots,

        @Doc("House rule: the shots of canister from artillery with no `shots` trait.") @Default("4") @Range(max = 20)
        int canisterShots,

        @Doc("House rule: the lowest d6 that hits.") @Default("5") @Range(min = 1, max = 6)
        int hitOn,

        @Doc(
                "House rule: whether two losses to fire always shake an attacker. If not, the table's own morale rules decide.")
        @Default("true")
        boolean alwaysShaken,

        @Doc(
                "House rule: a unit with no `understrengthAt` is understrength below this percentage of its first strength.")
        @Default("50")
        @Range(max = 100)
        int understrengthBelow,

        @Doc("House rule: the melee points that an understrength attacker loses.") @Default("1") @Range(max = 20)
        int understrengthPenalty,

        @Doc("House rule: whether an understrength attacker loses its charge.") @Default("true")
        boolean understrengthLosesCharge)
        implements RuleSettings {
    static ReactionsSettings of(Battle battle) {
        return battle.settings(ReactionsSettings.class);
    }
}
