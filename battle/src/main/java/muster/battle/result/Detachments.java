package muster.battle.result;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.UnitSetup;
import muster.battle.units.Arrivals;
import muster.game.Audience;
import muster.game.Change;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.Refusal;
import muster.game.Subject;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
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

    private static Staging.Detachment at(Battle battle, int index) {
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
                        .oneOf(
                                "contingent",
                                Choice.of(
                                        coming,
                                        index -> index,
                                        index -> at(battle, index).name())));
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
