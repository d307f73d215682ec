package muster.battle.result;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import muster.game.Refusal;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("What a result says of a contingent that marched to the battle.")
public record ContingentReport(
        @Doc("Its place in the battle's `staging.detachments`, from 0.") @Range
        int contingent,

        @Default("true") boolean arrived,

        @Doc("The part of its side's total that it lost. If left out, it takes its share.") @Range @Nullable
        Integer lost) {

    public static Optional<ContingentReport> find(List<ContingentReport> reports, int contingent) {
        return Frozen.first(reports, one -> one.contingent == contingent);
    }

    /** @param sent how many contingents marched to the battle */
    public static void check(List<ContingentReport> reports, int sent) {
        Set<Integer> seen = new HashSet<>();
        for (ContingentReport one : reports) {
            Refusal.unless(
                    one.contingent < sent,
                    "no-such-contingent",
                    sent == 0
                            ? "No contingent marched to this battle."
                            : "This battle's contingents are numbered from 0 to " + (sent - 1) + ", so there is no "
                                    + one.contingent + ".");
            Refusal.unless(
                    seen.add(one.contingent),
                    "no-such-contingent",
                    "Contingent " + one.contingent + " is given twice.");
            Refusal.unless(
                    one.arrived || one.lost == null || one.lost == 0,
                    "losses-too-great",
                    "A contingent that never arrived can have no losses.");
        }
    }

    /** As a sentence. */
    public String told(String name) {
        return name + (!arrived ? " never arrived." : lost == null ? " arrived." : " arrived, and lost " + lost + ".");
    }
}
