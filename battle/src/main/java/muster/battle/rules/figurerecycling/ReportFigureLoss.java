package muster.battle.rules.figurerecycling;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.units.ReportLoss;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Widens;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Reports a loss to one of your units on the table, at any time in the fight.")
@Widens(ReportLoss.class)
public record ReportFigureLoss(
        UnitId unit,

        @Doc("All that is left, if not given.") @Range(min = 1) @Nullable
        Integer amount,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side,

        @Doc(
                "Only with `figure-recycling`: how many of the lost were officers. If not given, none, or all of a leader's.")
        @Range
        @Nullable
        Integer officers)
        implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        ReportLoss plain = new ReportLoss(unit, amount, side);
        Optional<FigureRecyclingSettings> settings = draft.play().findSettings(FigureRecyclingSettings.class);
        if (settings.isPresent()) {
            count(draft, plain.checked(draft), settings.get());
        } else {
            // This record reads every battle's reports, so it must refuse the field as the reader would have.
            Faults faults = new Faults();
            faults.unless(
                    officers == null,
                    "/officers",
                    "'officers' belongs to figure-recycling, which this battle doesn't use.");
            faults.refuseIfAny(Refusal.Ground.MALFORMED, "malformed-body");
        }
        plain.decide(draft);
    }

    private void count(Draft<Battle> draft, ReportLoss.Loss loss, FigureRecyclingSettings settings) {
        boolean leader = settings.leadersAreOfficers()
                && loss.unit().arm() == Arm.LEADER
                && settings.sides().contains(loss.side());
        int killed = requireNonNullElse(officers, leader ? loss.amount() : 0);
        Refusal.unless(
                killed <= loss.amount(),
                "too-many-officers",
                "The officers are among the lost, so a loss of " + loss.amount() + " can't include " + killed + ".");
        if (killed > 0) {
            draft.emit(
                    new OfficersKilled(loss.side(), unit, killed),
                    draft.play().side(loss.side()).audienceOf(loss.unit()));
        }
    }

    static Action widen(Battle battle, Action action) {
        if (!(action.example() instanceof ReportLoss plain)) {
            return action;
        }
        Seat whose = requireNonNull(plain.side());
        if (!FigurePiles.recycles(battle, whose)) {
            return action;
        }
        Form form = new Form(
                new ReportFigureLoss(plain.unit(), plain.amount(), whose, 1),
                action.form().title(),
                action.form().limits());
        // The core's example names the strongest unit, so no loss is greater.
        int most = battle.side(whose).unit(plain.unit()).strength();
        return Action.of(action.label(), form.between("officers", 0, most));
    }

    @Doc("So many of the figures in the `LossTaken` that follows are officers.")
    public record OfficersKilled(Seat side, UnitId unit, int officers) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return FigurePiles.change(battle, side, pile -> pile.adding(0, officers));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " had " + Words.count(officers, "officer") + " killed.";
        }
    }
}
