package muster.battle.rules.figurerecycling;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.ReportLoss;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Widens;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Reports a loss to one of your units on the table, at any time in the fight.")
@Widens(ReportLoss.class)
@Routine
public record ReportFigureLoss(
        UnitId unit,

        @Doc("All that is left, if not given.") @Range(min = 1) @Nullable
        Integer amount,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side,

        @Doc(
                "Only with `figure-recycling`: how many of the lost were officers. If not given, none, or all of a leader's. A unit's last figures are always its officers.")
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
        int most = Officers.counted(draft.play(), loss.side())
                ? Officers.left(draft.play(), loss.side(), loss.unit())
                : Integer.MAX_VALUE;
        int killed = requireNonNullElse(officers, leader ? Math.min(most, loss.amount()) : 0);
        Refusal.unless(
                killed <= loss.amount(),
                "too-many-officers",
                "The officers are among the lost, so a loss of " + loss.amount() + " can't include " + killed + ".");
        Refusal.unless(
                killed <= most,
                "too-many-officers",
                loss.unit().name() + " has " + Words.count(most, "officer") + " left, and can't lose " + killed + ".");
        kill(draft, loss.side(), unit, killed);
    }

    static void kill(Draft<Battle> draft, Seat side, UnitId unit, int officers) {
        if (officers > 0) {
            Side army = draft.play().side(side);
            draft.emit(new OfficersKilled(side, unit, officers), army.audienceOf(army.unit(unit)));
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
        Unit strongest = battle.side(whose).unit(plain.unit());
        Form form = action.form()
                .withExample(new ReportFigureLoss(
                        plain.unit(), plain.amount(), whose, Math.min(1, Officers.left(battle, whose, strongest))));
        // The core's example names the strongest unit, so no loss is greater.

        return Action.of(action.label(), form.between("officers", 0, strongest.strength()));
    }

    @Doc("So many of the figures in this entry's `LossTaken` of the unit are officers.")
    @News(0)
    public record OfficersKilled(Seat side, UnitId unit, int officers) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return FigurePiles.change(battle, side, pile -> pile.counting(unit, officers));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " had " + Words.count(officers, "officer") + " killed.";
        }
    }
}
