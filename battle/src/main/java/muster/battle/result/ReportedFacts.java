package muster.battle.result;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.OpenEvent;
import muster.battle.Side;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** What a result says beside its winner and losses, where the campaign asks for more. */
public final class ReportedFacts {

    private ReportedFacts() {}

    static void check(Battle battle, SortedMap<Seat, SortedMap<String, Integer>> reports) {
        reports.forEach((side, facts) -> facts.forEach((id, value) -> {
            battle.side(side);
            check(battle.outcome().staging().reports(), id, value);
        }));
    }

    public static void check(List<Staging.ReportField> asked, String id, int value) {
        Staging.ReportField field = Frozen.first(asked, one -> one.id().equals(id))
                .orElseThrow(() -> Refusal.of("no-such-report", "This battle asks for no report '" + id + "'."));
        Refusal.unless(
                value <= field.max(),
                "no-such-report",
                "'" + field.name() + "' is " + field.max() + " at most, not " + value + ".");
    }

    static void note(Draft<Battle> draft, SortedMap<Seat, SortedMap<String, Integer>> reports) {
        if (!reports.equals(draft.play().outcome().staging().reported())) {
            draft.emit(new FactsReported(reports));
        }
    }

    static Form narrow(Battle battle, Form form) {
        List<Staging.ReportField> asked = battle.outcome().staging().reports();
        return asked.isEmpty()
                ? form.without("reports")
                : form.oneOf("reports/#", Choice.of(battle.sides(), Side::id, Side::name))
                        .oneOf("reports/*/#", Choice.of(asked, Staging.ReportField::id, Staging.ReportField::name));
    }

    /** Those of the report that ended the battle, if one did. */
    public static SortedMap<Seat, SortedMap<String, Integer>> of(Battle battle, Result.How how) {
        return List.of(Result.How.AGREED, Result.How.RULED, Result.How.UNANSWERED)
                        .contains(how)
                ? battle.outcome().staging().reported()
                : Frozen.noMap();
    }

    @Doc("The further facts that came with a result.")
    public record FactsReported(SortedMap<Seat, SortedMap<String, Integer>> reports) implements OpenEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.outcome().with(battle.outcome().staging().withReported(reports)));
        }

        @Override
        public String summary(Battle battle) {
            List<String> facts = new ArrayList<>();
            reports.forEach((side, own) -> battle.outcome().staging().reports().stream()
                    .filter(field -> own.getOrDefault(field.id(), 0) > 0)
                    .forEach(field -> facts.add(battle.nameOf(side) + ": " + field.name()
                            + (field.max() > 1 ? ", " + own.get(field.id()) : "") + ".")));
            return facts.isEmpty() ? "Nothing further was reported." : String.join(" ", facts);
        }
    }
}
