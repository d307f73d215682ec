package muster.campaign.state.time;

import static java.util.Objects.requireNonNullElse;

import java.util.stream.Stream;
import muster.game.Faults;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc(
        "How long each stage may take: a length such as `PT48H` or `P14D`, or a time such as `Wednesdays at 19:00, Europe/London`, `Daily at 21:00, Europe/London`, `Every 2 weeks on Wednesday at 19:00, Europe/London, from 2027-01-06` or `First Wednesday of the month at 19:00, Europe/London`.")
public record Deadlines(
        @Nullable String orders,
        @Nullable String battles,

        @Doc("For a rule system's questions. It is the term for orders, if left out.") @Nullable
        String questions,

        @Doc("How many misses running hand a country to a bot: 2, if left out. With 0, silence is a pass.")
        @Range(max = 100)
        @Nullable
        Integer missesToBot) {
    public static final Deadlines NONE = new Deadlines(null, null, null, null);

    /** Whether a country that has missed so many running goes to a bot at its next. */
    public boolean lastChance(int misses) {
        int limit = requireNonNullElse(missesToBot, 2);
        return limit > 0 && misses + 1 >= limit;
    }

    public boolean countsMisses() {
        return missesToBot == null || missesToBot > 0;
    }

    public void check(Faults faults) {
        Stream.ofNullable(orders).forEach(text -> faults.trying("/orders", () -> Term.parse(text)));
        Stream.ofNullable(battles).forEach(text -> faults.trying("/battles", () -> Term.parse(text)));
        Stream.ofNullable(questions).forEach(text -> faults.trying("/questions", () -> Term.parse(text)));
    }
}
