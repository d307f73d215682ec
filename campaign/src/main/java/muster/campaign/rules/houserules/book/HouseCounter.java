package muster.campaign.rules.houserules.book;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.campaign.state.hooks.Holder.CounterOn;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("A whole number that the campaign keeps.")
public record HouseCounter(
        @Doc("Its name in formulas, such as `gold`.") @Range(min = 1, max = 40)
        String id,

        @Doc("The id, if left out.") @Range(min = 1, max = 100) @Nullable
        String name,

        @Doc("What has one.") CounterOn on,
        @Default("0") int start,
        @Nullable Integer min,
        @Nullable Integer max,

        @Doc("When it goes back to `start`.") @Default("never")
        CounterReset reset,

        @Doc("Names for its values, from `min` or else from 0.") @Range(max = 100) @Nullable
        List<String> labels,

        @Doc("Whether only its owner and a full umpire see it, until the year ends.") @Default("false")
        boolean secret,

        @Doc(
                "For one on an army: what a split does to it. If left out, one with `labels` is copied and any other is shared.")
        @Nullable
        CounterSplit split) {

    /** Rules change a country's pool and prestige as if they were counters with these ids. */
    public static final String POOL = "pool";

    public static final String PRESTIGE = "prestige";

    public static final String PRESTIGE_PAID = "It was added to the country's prestige";

    /**
     * Prestige that a rule gave or took because of a secret. Without fog all see a country's prestige, so this is kept apart,
     * as a counter with hidden changes, until the year or the campaign ends. Formulas count it in.
     */
    public static final HouseCounter OWED_PRESTIGE = new HouseCounter(
            PRESTIGE, "The prestige due", CounterOn.COUNTRY, 0, null, null, CounterReset.NEVER, null, false, null);

    @Doc(
            "A `shared` counter is divided by the number of units, and added up in a merger. A `copied` one goes to both armies, and is averaged in a merger.")
    public enum CounterSplit {
        SHARED,
        COPIED
    }

    public enum CounterReset {
        NEVER,
        ROUND,
        YEAR;

        /** Of the change that it makes. */
        public String reason() {
            return "A new " + Words.of(this);
        }
    }

    public ValueKind holderKind() {
        return ValueKind.of(on);
    }

    /** One that has moved to other holders is another counter, and starts afresh. */
    public boolean sameAs(HouseCounter other) {
        return on == other.on && id.equals(other.id);
    }

    public boolean shared() {
        return split == null ? labels == null : split == CounterSplit.SHARED;
    }

    public String title() {
        return requireNonNullElse(name, id);
    }

    public int within(long value) {
        return (int)
                Math.max(requireNonNullElse(min, -Range.MOST), Math.min(requireNonNullElse(max, Range.MOST), value));
    }

    public String label(long value) {
        long index = value - requireNonNullElse(min, 0);
        return labels != null && index >= 0 && index < labels.size() ? labels.get((int) index) : String.valueOf(value);
    }
}
