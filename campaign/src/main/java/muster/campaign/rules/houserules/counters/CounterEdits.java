package muster.campaign.rules.houserules.counters;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import muster.campaign.rules.houserules.book.HouseCounter;
import muster.campaign.rules.houserules.book.RuleBook;
import muster.campaign.rules.houserules.reading.WhoKnows;
import muster.campaign.rules.houserules.state.CounterValues;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** What a change of the rules does to counters. A value stays as it is, or else an event moves it. */
public final class CounterEdits {
    private CounterEdits() {}

    public static void follow(Draft<Campaign> draft, RuleBook before) {
        List<HouseCounter> counters = RuleBook.of(draft.play()).counters();
        Frozen.without(before.counters(), was -> hasSameTerms(counters, was))
                .forEach(was -> draft.emit(new CounterRedefined(was)));
        allOf(draft.play(), Frozen.without(counters, is -> hasSameTerms(before.counters(), is)))
                .forEach(held -> held.bringWithinBounds(draft, "The rules changed"));
    }

    /** Whether one of them has that counter's values, and who knows them, read alike. */
    private static boolean hasSameTerms(List<HouseCounter> counters, HouseCounter one) {
        return Frozen.any(
                counters,
                other -> one.sameAs(other)
                        && one.start() == other.start()
                        && Objects.equals(one.min(), other.min())
                        && Objects.equals(one.max(), other.max())
                        && one.secret() == other.secret());
    }

    /** House rules that are taken out forget their counters, and the ledger must show that. */
    public static void end(Draft<Campaign> draft) {
        allOf(draft.play(), RuleBook.of(draft.play()).counters())
                .forEach(held -> held.set(draft, held.counter().start(), "The house rules were taken out"));
    }

    private static List<HeldCounter> allOf(Campaign campaign, List<HouseCounter> counters) {
        return counters.stream()
                .flatMap(counter -> HeldCounter.all(campaign, counter))
                .toList();
    }

    @Doc("A counter was given other terms, or removed. All that have it keep their values.")
    @News(0)
    public record CounterRedefined(@Doc("As it was.") HouseCounter counter) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            Stream<String> holders =
                    HeldCounter.all(campaign, counter).map(held -> held.holder().id());
            CounterValues fixed =
                    CounterValues.of(campaign).fixing(counter, !WhoKnows.ownerAlone(campaign, counter), holders);
            boolean nowSecret = Frozen.any(RuleBook.of(campaign).counters(), is -> is.sameAs(counter) && is.secret());
            return (nowSecret ? fixed.withoutBeliefs(counter) : fixed).in(campaign);
        }

        @Override
        public String summary(Campaign campaign) {
            return "The counter '" + counter.id() + "' keeps its values under the new rules.";
        }
    }
}
