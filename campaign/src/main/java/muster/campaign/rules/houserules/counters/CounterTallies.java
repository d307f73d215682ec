package muster.campaign.rules.houserules.counters;

import java.util.List;
import java.util.Optional;
import muster.campaign.rules.houserules.book.HouseCounter;
import muster.campaign.rules.houserules.book.RuleBook;
import muster.campaign.rules.houserules.reading.Viewpoint;
import muster.campaign.rules.houserules.reading.WhoKnows;
import muster.campaign.state.Campaign;
import muster.campaign.state.hooks.ClubRules;
import muster.campaign.state.queries.Subjects;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Scalar;
import muster.game.why.Explainable;
import muster.game.why.Shown;
import muster.game.why.Tally;
import org.jspecify.annotations.Nullable;

/** The club's counters, as figures that can be explained. */
public final class CounterTallies {
    private CounterTallies() {}

    public static List<Explainable<Campaign>> of(Campaign campaign, @Nullable Subject of) {
        return RuleBook.of(campaign).counters().stream()
                .<Explainable<Campaign>>map(counter -> Tally.<Campaign>of(
                                Explainable.COUNTER + counter.id(), (then, sight) -> read(then, sight, counter, of))
                        .opening(counter.title() + " starts at"))
                .toList();
    }

    /** Under the rules as they then stood, which may have had no such counter. */
    private static Optional<Shown> read(Campaign campaign, Sight eyes, HouseCounter asked, @Nullable Subject of) {
        Sight sight = campaign.season().ended() ? eyes.seeingAll() : eyes;
        HouseCounter counter = ClubRules.of(campaign)
                .flatMap(club -> RuleBook.of(campaign).counter(asked.id()))
                .filter(asked::sameAs)
                .orElse(null);
        if (counter == null) {
            return Optional.empty();
        }
        return Subjects.holder(campaign, sight, of)
                .filter(holder -> holder.on() == counter.on())
                .map(holder -> {
                    int value = Viewpoint.counter(campaign, sight, counter, holder);
                    return new Shown(
                            new Scalar(value),
                            counter.labels() == null ? null : counter.label(value),
                            sight.sees(WhoKnows.counter(campaign, counter, holder))
                                    ? null
                                    : "This year's changes are secret until it ends");
                });
    }
}
