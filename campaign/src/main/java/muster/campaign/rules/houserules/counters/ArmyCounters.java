package muster.campaign.rules.houserules.counters;

import java.util.Optional;
import muster.campaign.rules.houserules.book.HouseCounter;
import muster.campaign.rules.houserules.book.RuleBook;
import muster.campaign.rules.houserules.state.Audiences;
import muster.campaign.state.Campaign;
import muster.campaign.state.events.Regrouped;
import muster.campaign.state.forces.Army;
import muster.campaign.state.hooks.Holder.CounterOn;
import muster.game.Audience;
import muster.game.Draft;

/** What becomes of armies' counters when they split or merge. Fractions are dropped so that neither gains anything. */
public final class ArmyCounters {
    private ArmyCounters() {}

    /** A split or a merger is its entry's first event, so the armies were as the last entry left them. */
    public static void follow(Draft<Campaign> draft, Regrouped regrouped) {
        Army source = draft.playBefore().forces().army(regrouped.source()).orElseThrow();
        Army target = draft.play().forces().army(regrouped.target()).orElseThrow();
        Optional<Army> host = draft.playBefore().forces().army(regrouped.target());
        int units = source.roster().size();
        for (HouseCounter counter : RuleBook.of(draft.play()).countersOn(CounterOn.ARMY)) {
            HeldCounter from = HeldCounter.of(counter, source);
            HeldCounter to = HeldCounter.of(counter, target);
            host.ifPresentOrElse(
                    joined -> merge(draft, from, units, to, joined.roster().size()),
                    () -> split(draft, from, units, to, target.roster().size()));
        }
    }

    private static void split(Draft<Campaign> draft, HeldCounter from, int units, HeldCounter formed, int leaving) {
        int empty = from.counter().within(0);
        long had = from.value(draft.play());
        Audience knowers = from.knowers(draft.play());
        long share = (had - empty) * leaving / units;
        boolean shared = from.counter().shared();
        if (shared) {
            from.change(draft, knowers, (seats, was) -> had - share, "The army split");
        }
        formed.change(draft, knowers, (seats, was) -> shared ? empty + share : had, "The army split");
    }

    private static void merge(Draft<Campaign> draft, HeldCounter from, int joining, HeldCounter host, int units) {
        Campaign campaign = draft.play();
        int empty = from.counter().within(0);
        long brought = from.value(campaign);
        long had = host.value(campaign);
        Audience knowers = Audiences.both(from.knowers(campaign), host.knowers(campaign));
        boolean shared = from.counter().shared();
        if (shared) {
            from.change(draft, knowers, (seats, was) -> empty, "The armies merged");
        }
        long merged = shared ? had + brought - empty : Math.floorDiv(had * units + brought * joining, units + joining);
        host.change(draft, knowers, (seats, was) -> merged, "The armies merged");
    }
}
