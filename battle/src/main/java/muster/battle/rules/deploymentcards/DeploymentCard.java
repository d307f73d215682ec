package muster.battle.rules.deploymentcards;

import muster.battle.Battle;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.UnitId;
import muster.battle.operational.Corps;
import muster.battle.operational.CorpsId;
import muster.game.Faults;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("A deployment card.")
public record DeploymentCard(
        CardId id,
        @Range(min = 1, max = 200) String title,
        CardKind kind,

        @Doc("The victory points that it adds, or if negative takes. Never 0.") @Range(min = -1_000, max = 1_000)
        int points,

        @Doc("The corps that it is played on, or whose unit it is played on. If left out, its player chooses.")
        @Nullable
        CorpsId corps,

        @Doc("The unit that it is played on. If left out, its player chooses.") @Nullable
        UnitId unit,

        CardEffect effect) {

    /** Whether its player chooses a target of that sort. */
    boolean leavesOpen(CardEffect.Aim aim) {
        return effect.aim() == aim && (aim == CardEffect.Aim.CORPS ? corps == null : unit == null);
    }

    void check(Battle battle, Side side, Faults faults) {
        faults.unless(points != 0, "/points", "Every card adds or takes victory points, so 'points' can't be 0.");
        faults.unless(
                kind == effect.kind(),
                "/kind",
                "A card whose effect is '" + effect.type() + "' is of the kind '" + Words.of(effect.kind()) + "'.");
        if (corps != null) {
            faults.unless(effect.aim() != CardEffect.Aim.NOTHING, "/corps", "This card isn't played on a corps.");
            faults.unless(
                    Corps.among(side.units()).contains(corps),
                    "/corps",
                    "The roster of " + side.name() + " has no corps '" + corps + "'.");
        }
        if (unit != null) {
            faults.unless(effect.aim() == CardEffect.Aim.UNIT, "/unit", "This card isn't played on a unit.");
            SettingsCheck.unit(side, unit, "/unit", faults);
        }
        effect.check(battle, side, faults.under("/effect"));
    }
}
