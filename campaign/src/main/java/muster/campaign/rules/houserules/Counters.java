package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.campaign.state.Booked;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Holder;
import muster.campaign.state.time.Round;
import muster.game.Audience;
import muster.game.Change;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** A club's own numbers, and who knows them. */
public final class Counters {

    private Counters() {}

    @Doc("One change to a counter.")
    public record CounterRow(
            int year,
            Round round,
            String counter,
            Holder.CounterOn on,

            @Doc("The id of what it is on. The campaign's has none.") @Nullable
            String to,

            @Doc("The name of that.") String name,
            int change,
            int value,
            String reason,
            int entry)
            implements Booked.Row {}

    private static int in(
            SortedMap<String, SortedMap<String, Integer>> values, RuleBook.HouseCounter counter, Holder holder) {
        return counter.within(
                values.getOrDefault(counter.key(), Frozen.noMap()).getOrDefault(holder.id(), counter.start()));
    }

    static int value(Campaign campaign, RuleBook.HouseCounter counter, Holder holder) {
        return in(HouseFacts.of(campaign).tallies().now(), counter, holder);
    }

    /** One on an army or a unit is hidden by the fog that hides that. */
    private static Audience audience(Campaign campaign, RuleBook.HouseCounter counter, Holder holder) {
        Seat[] owner = Stream.ofNullable(holder.owner()).toArray(Seat[]::new);
        return counter.secret()
                ? Audience.of(owner)
                : holder.on() == Holder.CounterOn.ARMY || holder.on() == Holder.CounterOn.UNIT
                        ? campaign.audience(owner)
                        : Audience.ALL;
    }

    static int known(Campaign campaign, Sight sight, RuleBook.HouseCounter counter, Holder holder) {
        return sight.sees(audience(campaign, counter, holder))
                ? value(campaign, counter, holder)
                : in(HouseFacts.of(campaign).tallies().opened(), counter, holder);
    }

    static SortedMap<String, Integer> on(Campaign campaign, Sight sight, Holder holder) {
        return Frozen.index(
                Frozen.without(RuleBook.of(campaign).counters(), counter -> counter.on() != holder.on()),
                RuleBook.HouseCounter::id,
                counter -> known(campaign, sight, counter, holder));
    }

    /** Within its bounds. */
    static void set(Draft<Campaign> draft, RuleBook.HouseCounter counter, Named to, long wanted, String reason) {
        Campaign campaign = draft.play();
        Scene scene = Scene.of(campaign);
        Holder holder = scene.holder(to)
                .orElseThrow(() -> Refusal.of(
                        "faulty-house-rule",
                        counter.title() + " is kept on a " + to.sort().word() + ", and there is none called '" + to.id()
                                + "'."));
        int value = counter.within(wanted);
        int change = value - value(campaign, counter, holder);
        if (change != 0) {
            draft.emit(
                    new CounterChanged(
                            counter.id(),
                            counter.on(),
                            holder.id().isEmpty() ? null : holder.id(),
                            scene.nameOf(to),
                            holder.owner(),
                            change,
                            value,
                            reason,
                            campaign.year(),
                            campaign.season().round()),
                    audience(campaign, counter, holder));
        }
    }

    static void reset(Draft<Campaign> draft, RuleBook.CounterReset when) {
        for (RuleBook.HouseCounter counter : RuleBook.of(draft.play()).counters()) {
            if (counter.reset() == when) {
                Scene scene = Scene.of(draft.play());
                Set<String> moved = HouseFacts.of(draft.play())
                        .tallies()
                        .now()
                        .getOrDefault(counter.key(), Frozen.noMap())
                        .keySet();
                Sort sort = Sort.of(counter.on());
                List<Named> holders = sort == Sort.COUNTRY
                        ? draft.play().countries().stream()
                                .map(country -> Named.of(sort, country.id()))
                                .toList()
                        : scene.all(sort);
                holders.stream()
                        .filter(named -> sort == Sort.CAMPAIGN || moved.contains(named.id()))
                        .forEach(named -> set(draft, counter, named, counter.start(), "A new " + Words.of(when)));
            }
        }
    }

    static List<Form> forms(Campaign campaign, Sight sight) {
        Scene scene = Scene.of(campaign, sight);
        List<Form> forms = new ArrayList<>();
        for (Holder.CounterOn on : Holder.CounterOn.values()) {
            List<RuleBook.HouseCounter> counters =
                    Frozen.without(RuleBook.of(campaign).counters(), counter -> counter.on() != on);
            List<Named> holders = counters.isEmpty() ? List.of() : scene.all(Sort.of(on));
            if (!holders.isEmpty()) {
                RuleBook.HouseCounter first = counters.get(0);
                boolean own = on == Holder.CounterOn.CAMPAIGN;
                forms.add(Form.of(new SetHouseCounter(
                                first.id(), own ? null : holders.get(0).id(), first.start()))
                        .titled("A counter on " + (own ? "the " : on == Holder.CounterOn.ARMY ? "an " : "a ")
                                + Words.of(on))
                        .oneOf("counter", Choice.of(counters, RuleBook.HouseCounter::id, RuleBook.HouseCounter::title))
                        .oneOf("to", own ? List.of() : Choice.of(holders, Named::id, scene::nameOf)));
            }
        }
        return forms;
    }

    @Doc("Sets one of the house rules' counters.")
    public record SetHouseCounter(
            String counter,

            @Doc("The id of what it is on. It is left out for the campaign's.") @Nullable
            String to,

            int value)
            implements Change<Campaign> {

        @Override
        public void make(Draft<Campaign> draft) {
            RuleBook.HouseCounter kept = RuleBook.of(draft.play())
                    .counter(counter)
                    .orElseThrow(() ->
                            Refusal.of("no-such-house-rule", "The house rules have no counter '" + counter + "'."));
            Sort sort = Sort.of(kept.on());
            Named holder = Scene.of(draft.play(), draft.sight())
                    .find(sort, requireNonNullElse(to, Named.CAMPAIGN.id()))
                    .orElseThrow(() -> Refusal.of(
                            "no-such-house-rule",
                            kept.title() + " is kept on the " + sort.word()
                                    + (to == null
                                            ? ". Say which with 'to'."
                                            : ", and you know of none called '" + to + "'.")));
            Refusal.unless(
                    kept.within(value) == value,
                    "illegal-choice",
                    kept.title() + " runs from " + kept.within(Integer.MIN_VALUE) + " to "
                            + kept.within(Integer.MAX_VALUE) + ".");
            set(
                    draft,
                    kept,
                    holder,
                    value,
                    draft.rule().map(RuleBook.of(draft.play())::titleOf).orElse("Amended"));
        }
    }

    @Doc("A counter changed by `change`, and now has `value`.")
    public record CounterChanged(
            String counter,
            Holder.CounterOn on,
            @Doc("The id of what it is on.") @Nullable String to,
            @Doc("The name of that.") String name,
            @Doc("Its owner.") @Nullable Seat country,
            int change,
            int value,
            String reason,
            int year,
            Round round)
            implements CampaignEvent, Booked<CounterRow> {
        @Override
        public Campaign apply(Campaign campaign) {
            HouseFacts facts = HouseFacts.of(campaign);
            SortedMap<String, SortedMap<String, Integer>> now = facts.tallies().now();
            String key = kept(campaign).key();
            return campaign.with(facts.with(new HouseFacts.Tallies(
                    Frozen.with(
                            now,
                            key,
                            Frozen.with(now.getOrDefault(key, Frozen.noMap()), requireNonNullElse(to, ""), value)),
                    facts.tallies().opened())));
        }

        private RuleBook.HouseCounter kept(Campaign campaign) {
            return RuleBook.of(campaign).counter(counter).orElseThrow();
        }

        @Override
        public List<CounterRow> rows(String campaign, int entry) {
            return List.of(new CounterRow(year, round, counter, on, to, name, change, value, reason, entry));
        }

        @Override
        public String summary(Campaign campaign) {
            RuleBook.HouseCounter kept = kept(campaign);
            return kept.title() + (to == null ? "" : " of " + name)
                    + (kept.labels() != null
                            ? " is now " + kept.label(value)
                            : (change > 0 ? " rose by " : " fell by ") + Math.abs(change) + ", to " + value)
                    + ".";
        }

        @Override
        public int weight(Campaign campaign, Seat seat) {
            return on == Holder.CounterOn.UNIT
                    ? 0
                    : to == null || (on == Holder.CounterOn.COUNTRY && seat.equals(country)) ? 2 : 1;
        }
    }

    @Doc("The year ended, so every secret counter is known as it now stands.")
    @News(0)
    public record CountersOpened() implements CampaignEvent, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            HouseFacts facts = HouseFacts.of(campaign);
            return campaign.with(facts.with(new HouseFacts.Tallies(
                    facts.tallies().now(), facts.tallies().now())));
        }

        @Override
        public String summary(Campaign campaign) {
            return "The secret counters were opened.";
        }
    }

    @Doc("Last year's armies disbanded, and the counters on them and on their units went with them.")
    @News(0)
    public record CountersDropped() implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            HouseFacts facts = HouseFacts.of(campaign);
            SortedMap<String, SortedMap<String, Integer>> kept =
                    new TreeMap<>(facts.tallies().now());
            kept.keySet().removeIf(key -> key.startsWith("army ") || key.startsWith("unit "));
            return campaign.with(facts.with(new HouseFacts.Tallies(
                    Collections.unmodifiableSortedMap(kept), facts.tallies().opened())));
        }

        @Override
        public String summary(Campaign campaign) {
            return "The counters on last year's armies were dropped.";
        }
    }
}
