package muster.battle.rules.reactions;

import java.util.Comparator;
import java.util.List;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("Reports a unit's new formation, at any time in the fight except while an attack awaits its answer.")
@Routine
public record ChangeFormation(
        UnitId unit,
        UnitFormation formation,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side) implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Fighter fighter = reported(draft, side, unit);
        Refusal.unless(
                formation != UnitFormation.SQUARE || fighter.formsSquare(),
                "wrong-arm",
                UnitFormation.WHO_FORMS_SQUARE);
        Refusal.unless(!fighter.routed(), "routed", fighter.name() + " is routed, and must rally before it can form.");
        draft.emit(new FormationChanged(fighter.side(), unit, formation));
    }

    /** The unit that a report is about. No report may change the odds of an attack that has been declared. */
    static Fighter reported(Draft<Battle> draft, @Nullable Seat side, UnitId unit) {
        Side army = Checks.reportedSide(draft, side);
        ReactionsState.requireNoAttack(draft.play());
        return Fighter.named(draft.play(), army, unit, draft.sight());
    }

    static void offer(Battle battle, Side side, Offers offers) {
        List<Fighter> formed = Frozen.without(Fighter.all(battle, side.id()), Fighter::routed);
        formed.stream()
                .min(Comparator.comparing(fighter -> fighter.formation() == UnitFormation.LINE))
                .map(first -> new ChangeFormation(
                        first.id(),
                        first.formation() == UnitFormation.LINE ? UnitFormation.COLUMN : UnitFormation.LINE,
                        side.id()))
                .ifPresent(example ->
                        offers.add("Change formation", Form.of(example).oneOf("unit", Fighter.choices(formed))));
    }

    @Doc("A unit took a formation.")
    @News(2)
    public record FormationChanged(Seat side, UnitId unit, UnitFormation formation) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return ReactionsState.change(
                    battle, side, unit, old -> new ReactionsState.UnitBearing(formation, old.morale(), old.spentOn()));
        }

        @Override
        public String summary(Battle battle) {
            boolean guns = battle.side(side).unit(unit).arm() == Arm.ARTILLERY;
            String now = switch (formation) {
                case LINE -> guns ? "in action" : "in line";
                case COLUMN -> guns ? "limbered" : "in column";
                case SQUARE -> "in square";
                case SKIRMISH -> guns ? "in open order, without its guns" : "in skirmish order";
            };
            return battle.nameOf(side, unit) + " is now " + now + ".";
        }
    }
}
