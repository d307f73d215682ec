package muster.battle.result;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.UnitSetup;
import muster.battle.units.Arrivals;
import muster.game.Audience;
import muster.game.Change;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;

/** How troops that march to a battle come to it. */
public final class Detachments {
    private static final int FIRST_ROLL = 2;

    private Detachments() {}

    /** As a turn or a bound starts. */
    public static void roll(Draft<Battle> draft, int turn) {
        List<Staging.Detachment> all = draft.play().outcome().staging().detachments();
        for (int i = 0; i < all.size() && turn >= FIRST_ROLL; i++) {
            Staging.Detachment coming = all.get(i);
            if (!coming.arrived()) {
                int roll = draft.draw(purpose(coming), Die.D6, Audience.ALL, Subject.of(coming.side()));
                draft.emit(new ContingentRolled(i, roll));
                if (roll >= coming.arrivesOn()) {
                    arrive(draft, i);
                }
            }
        }
    }

    private static String purpose(Staging.Detachment coming) {
        return "the arrival of " + coming.name();
    }

    /** Whether one of the battle's detachments rolls for that purpose. */
    public static boolean rollFor(Battle battle, String purpose) {
        return battle.outcome().staging().detachments().stream()
                .anyMatch(coming -> purpose(coming).equals(purpose));
    }

    /** In set-up they only join the roster, and deploy with the rest. */
    private static void arrive(Draft<Battle> draft, int index) {
        Staging.Detachment coming = at(draft.play(), index);
        draft.emit(new ContingentArrived(index));
        Arrivals.raise(draft, coming.side(), coming.units());
        if (!draft.play().inSetup()) {
            Arrivals.bringOn(
                    draft,
                    coming.side(),
                    coming.units().stream().map(UnitSetup::id).toList(),
                    coming.name(),
                    null);
        }
    }

    /** Those of a side that a report says arrived, and that the battle still has on their way. */
    private static List<Integer> claimed(Battle battle, Seat side, Report report) {
        return report.ofContingents().stream()
                .filter(ContingentReport::arrived)
                .map(ContingentReport::contingent)
                .filter(index -> at(battle, index).side().equals(side)
                        && !at(battle, index).arrived())
                .sorted()
                .toList();
    }

    static void arriveAsReported(Draft<Battle> draft, Seat side, Report report) {
        claimed(draft.play(), side, report).forEach(index -> arrive(draft, index));
    }

    /** The side as it will stand once they have arrived. */
    static Side joined(Battle battle, Side side, Report report) {
        List<Unit> coming = claimed(battle, side.id(), report).stream()
                .flatMap(index -> at(battle, index).units().stream())
                .map(Unit::offTable)
                .map(unit -> battle.inSetup() ? unit : unit.deployed())
                .toList();
        return side.withUnits(Frozen.concat(battle.side(side.id()).units(), coming));
    }

    static void check(Battle battle, List<ContingentReport> said) {
        ContingentReport.check(said, battle.outcome().staging().detachments().size());
        for (ContingentReport one : said) {
            Staging.Detachment sent = at(battle, one.contingent());
            Refusal.unless(
                    one.arrived() || !sent.arrived(), "no-such-contingent", sent.name() + " has already arrived.");
        }
    }

    /** Refuses the loss of a unit that is still on its way. */
    static void requireThere(Battle battle, Side side, UnitId unit) {
        for (Staging.Detachment sent : battle.outcome().staging().detachments()) {
            Refusal.unless(
                    side.find(unit).isPresent()
                            || !sent.side().equals(side.id())
                            || !Frozen.any(sent.units(), listed -> listed.id().equals(unit)),
                    "no-such-unit",
                    sent.name() + " can lose a unit only if the result says that it arrived.");
        }
    }

    /** Sentences, each after a space. */
    static String told(Battle battle, List<ContingentReport> said) {
        return said.stream()
                .map(one -> " " + one.told(at(battle, one.contingent()).name()))
                .collect(Collectors.joining());
    }

    static Form narrow(Battle battle, Form report) {
        List<Integer> all = IntStream.range(
                        0, battle.outcome().staging().detachments().size())
                .boxed()
                .toList();
        return all.isEmpty()
                ? report.without("contingents")
                : report.oneOf("contingents/*/contingent", choices(battle, all)).between("contingents", 0, all.size());
    }

    private static List<Choice> choices(Battle battle, List<Integer> contingents) {
        return Choice.of(contingents, index -> index, index -> at(battle, index).name());
    }

    static Staging.Detachment at(Battle battle, int index) {
        return battle.outcome().staging().detachments().get(index);
    }

    private static List<Integer> onTheWay(Battle battle) {
        return IntStream.range(
                        0,
                        battle.ended()
                                ? 0
                                : battle.outcome().staging().detachments().size())
                .filter(index -> !at(battle, index).arrived())
                .boxed()
                .toList();
    }

    public static Optional<Form> form(Battle battle) {
        List<Integer> coming = onTheWay(battle);
        return coming.stream()
                .findFirst()
                .map(first -> Form.of(new BringOnContingent(first))
                        .titled("A contingent has arrived")
                        .oneOf("contingent", choices(battle, coming)));
    }

    @Doc("Brings a contingent to the battle with no roll, as when the players diced for it at the table.")
    public record BringOnContingent(
            @Doc("Its place in `staging.detachments`, from 0.") @Range
            int contingent) implements Change<Battle> {
        @Override
        public void make(Draft<Battle> draft) {
            Refusal.unless(
                    onTheWay(draft.play()).contains(contingent),
                    "no-such-contingent",
                    "No such contingent is on its way.");
            arrive(draft, contingent);
        }
    }

    @Doc("A d6 was rolled for a contingent, which is named by its place in `staging.detachments`.")
    public record ContingentRolled(int contingent, int roll) implements BattleEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return at(battle, contingent).name() + " rolled " + roll + " to arrive, needing "
                    + at(battle, contingent).arrivesOn() + ".";
        }
    }

    @Doc("A contingent reached the battle.")
    public record ContingentArrived(int contingent) implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.outcome().with(battle.outcome().staging().withArrived(contingent)));
        }

        @Override
        public String summary(Battle battle) {
            return at(battle, contingent).name() + " reached the battle.";
        }
    }
}
