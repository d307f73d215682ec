package muster.campaign.deadlines;

import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import muster.campaign.Campaign;
import muster.campaign.Season;
import muster.campaign.Season.CampaignStage;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.desk.Halt;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc(
        "How long each stage may take: a length such as `PT48H` or `P14D`, or a weekly time such as `Wednesdays at 19:00, Europe/London`.")
public record Deadlines(@Nullable String orders, @Nullable String battles) {
    public static final Deadlines NONE = new Deadlines(null, null);

    public void check(Faults faults) {
        Stream.ofNullable(orders).forEach(text -> faults.trying("/orders", () -> Term.parse(text)));
        Stream.ofNullable(battles).forEach(text -> faults.trying("/battles", () -> Term.parse(text)));
    }

    /** Gives the present stage its whole time, from now. So after downtime only the overdue deadline fires. */
    public static void restart(Draft<Campaign> draft) {
        Deadlines terms = draft.play().deadlines();
        Season season = draft.play().season();
        String term = season.is(CampaignStage.ORDERS)
                ? terms.orders
                : season.is(CampaignStage.BATTLES) ? terms.battles : null;
        set(draft, term == null ? null : Term.parse(term).from(draft.time()));
    }

    static void set(Draft<Campaign> draft, @Nullable Instant deadline) {
        if (!Objects.equals(deadline, draft.desk().halt().deadline())) {
            draft.emit(new Halt.DeadlineSet(deadline));
        }
    }
}
