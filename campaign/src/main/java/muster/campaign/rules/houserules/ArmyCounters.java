package muster.campaign.rules.houserules;

import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.campaign.state.Holder;
import muster.campaign.state.Regrouped;
import muster.campaign.state.forces.Army;
import muster.game.Audience;
import muster.game.Draft;

/** What becomes of armies' counters when they split or merge. Fractions are dropped so that neither gains anything. */
final class ArmyCounters {

    private ArmyCounters() {}

    /** A split or a merger is its entry's first event, so the armies were as the last entry left them. */
    static void follow(Draft<Campaign> draft, Regrouped regrouped) {
        Army source = draft.playBefore().forces().army(regrouped.source()).orElseThrow();
        Army target = draft.play().forces().army(regrouped.target()).orElseThrow();
        Optional<Army> host = draft.playBefore().forces().army(regrouped.target());
        for (RuleBook.HouseCounter counter : RuleBook.of(draft.play()).counters()) {
            if (counter.on() == Holder.CounterOn.ARMY) {
                Tally from = new Tally(counter, Holder.of(source), source.name());
                Tally to = new Tally(counter, Holder.of(target), target.name());
                host.ifPresentOrElse(
                        joined -> merge(
                                draft,
                                from,
                                source.roster().size(),
                                to,
                                joined.roster().size()),
                        () -> split(
                                draft,
                                from,
                                source.roster().size(),
                                to,
                                target.roster().size()));
            }
        }
    }

    private static void split(Draft<Campaign> draft, Tally from, int units, Tally formed, int leaving) {
        int empty = from.counter().within(0);
        long had = from.value(draft.play());
        Audience knowers = Counters.knowers(draft.play(), from.counter(), from.holder());
        long share = (had - empty) * leaving / units;
        boolean shared = from.counter().shared();
        if (shared) {
            from.change(draft, knowers, (seats, was) -> had - share, "The army split");
        }
        formed.change(draft, knowers, (seats, was) -> shared ? empty + share : had, "The army split");
    }

    private static void merge(Draft<Campaign> draft, Tally from, int joining, Tally host, int units) {
        Campaign campaign = draft.play();
        int empty = from.counter().within(0);
        long brought = from.value(campaign);
        long had = host.value(campaign);
        Audience knowers = Knowers.both(
                Counters.knowers(campaign, from.counter(), from.holder()),
                Counters.knowers(campaign, host.counter(), host.holder()));
        boolean shared = from.counter().shared();
        if (shared) {
            from.change(draft, knowers, (seats, was) -> empty, "The armies merged");
        }
        long merged = shared ? had + brought - empty : Math.floorDiv(had * units + brought * joining, units + joining);
        host.change(draft, knowers, (seats, was) -> merged, "The armies merged");
    }
}
