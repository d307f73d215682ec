package muster.campaign.deadlines;

import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import muster.campaign.Campaign;
import muster.campaign.Season;
import muster.campaign.Season.CampaignStage;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.RuleChange;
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
        Duration least = draft.uses(RuleChange.A_STAGE_GETS_A_DAY) ? Duration.ofDays(1) : Duration.ZERO;
        set(
                draft,
                present(draft.play())
                        .map(term -> term.from(draft.time(), least))
                        .orElse(null));
    }

    /** The term of the stage that is being played. */
    static Optional<Term> present(Campaign campaign) {
        Deadlines terms = campaign.deadlines();
        Season season = campaign.season();
        String term = season.is(CampaignStage.ORDERS)
                ? terms.orders
                : season.is(CampaignStage.BATTLES) ? terms.battles : null;
        return Optional.ofNullable(term).map(Term::parse);
    }

    static void set(Draft<Campaign> draft, @Nullable Instant deadline) {
        if (!Objects.equals(deadline, draft.desk().halt().deadline())) {
            draft.emit(new Halt.DeadlineSet(deadline));
        }
    }
}
