package muster.campaign.state.time;

import java.util.stream.Stream;
import muster.game.Faults;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc(
        "How long each stage may take: a length such as `PT48H` or `P14D`, or a weekly time such as `Wednesdays at 19:00, Europe/London`.")
public record Deadlines(
        @Nullable String orders,
        @Nullable String battles,

        @Doc("For a rule system's questions. It is the term for orders, if left out.") @Nullable
        String questions) {
    public static final Deadlines NONE = new Deadlines(null, null, null);

    public void check(Faults faults) {
        Stream.ofNullable(orders).forEach(text -> faults.trying("/orders", () -> Term.parse(text)));
        Stream.ofNullable(battles).forEach(text -> faults.trying("/battles", () -> Term.parse(text)));
        Stream.ofNullable(questions).forEach(text -> faults.trying("/questions", () -> Term.parse(text)));
    }
}
