package muster.campaign.rules.houserules;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongBiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.Country;
import muster.campaign.state.Holder;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.Troop;
import muster.campaign.state.hooks.InForce;
import muster.campaign.state.queries.Troops;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** One counter on one thing, which has that name. */
record Tally(RuleBook.HouseCounter counter, Holder holder, String name) {

    /** The value after a change, given the one that some seats believe, or with no seats the true one. */
    interface Step extends ToLongBiFunction<Audience, Integer> {}

    static Tally of(Campaign campaign, RuleBook.HouseCounter counter, Named thing) {
        Scene scene = Scene.of(campaign);
        Holder holder = scene.holder(thing)
                .orElseThrow(() -> Refusal.of(
                        "faulty-house-rule",
                        counter.title() + " is kept on a " + thing.sort().word() + ", and there is none called '"
                                + thing.id() + "'."));
        return new Tally(counter, holder, scene.nameOf(thing));
    }

    /** On all that have it, with the countries that are out and the units that are in a reserve. */
    static Stream<Tally> all(Campaign campaign, RuleBook.HouseCounter counter) {
        List<Army> armies = campaign.forces().armies();
        return switch (counter.on()) {
            case CAMPAIGN ->
                Stream.of(new Tally(counter, Holder.CAMPAIGN, campaign.charter().name()));
            case COUNTRY ->
                campaign.countries().stream()
                        .map(country -> new Tally(counter, Holder.of(country.id()), country.name()));
            case PLACE ->
                campaign.atlas().places().stream()
                        .map(place -> new Tally(counter, Holder.of(campaign, place.id()), place.name()));
            case ARMY -> armies.stream().map(army -> new Tally(counter, Holder.of(army), army.name()));
            case UNIT ->
                InForce.economy(campaign).keepsArmies()
                        ? campaign.countries().stream()
                                .flatMap(country -> ofUnits(counter, country.roll(), country.id()))
                        : armies.stream().flatMap(army -> ofUnits(counter, Troops.of(campaign, army), army.country()));
        };
    }

    private static Stream<Tally> ofUnits(RuleBook.HouseCounter counter, List<Troop> units, Seat country) {
        return units.stream().map(unit -> new Tally(counter, Holder.of(unit, country), unit.name()));
    }

    int value(Campaign campaign) {
        return Tallies.of(campaign).value(counter, holder.id());
    }

    /** For a change that depends on no secret. */
    void set(Draft<Campaign> draft, int value, String reason) {
        change(draft, Audience.ALL, (seats, was) -> value, reason);
    }

    /** Within its bounds. {@code knowers} are those who know of all that has led to the change. */
    void change(Draft<Campaign> draft, Audience knowers, Step step, String reason) {
        change(draft, value(draft.play()), knowers, step, reason);
    }

    void bringWithinBounds(Draft<Campaign> draft, String reason) {
        change(draft, Tallies.of(draft.play()).stored(counter, holder.id()), Audience.ALL, (seats, was) -> was, reason);
    }

    private void change(Draft<Campaign> draft, int was, Audience knowers, Step step, String reason) {
        Campaign campaign = draft.play();
        int value = counter.within(step.applyAsLong(Audience.NOBODY, was));
        Audience audience = Counters.audience(campaign, counter, holder);
        if (!audience.equals(Audience.ALL)
                || (knowers.equals(Audience.ALL) && !Counters.mayBeHidden(campaign, counter, holder))) {
            if (value != was) {
                draft.emit(event(campaign, was, value, reason, null, null), audience);
            }
            return;
        }
        Beliefs before = Tallies.of(campaign).beliefs(counter, holder.id()).orElse(Beliefs.shared(was));
        List<Beliefs.Belief> changed =
                before.after(knowers, (seats, believed) -> counter.within(step.applyAsLong(seats, believed)));
        Beliefs after = before.with(changed);
        if (value != was || changed.stream().anyMatch(next -> next.value() != before.of(next.audience()))) {
            draft.emit(event(campaign, was, value, reason, changed, null), Audience.NOBODY);
            tell(draft, knowers, before, after, reason);
        }
    }

    /** The true value could tell a seat of changes that it didn't see, so each is told the change as it knows it. */
    private void tell(Draft<Campaign> draft, Audience knowers, Beliefs before, Beliefs after, String reason) {
        List<Seat> everyone = Frozen.concat(
                draft.play().countries().stream().map(Country::id).toList(), List.of(Seat.SPECTATOR, Seat.UMPIRE));
        Map<List<Integer>, List<Seat>> alike = everyone.stream()
                .filter(knowers::includes)
                .collect(Collectors.groupingBy(
                        seat -> List.of(before.of(Audience.of(seat)), after.of(Audience.of(seat))),
                        LinkedHashMap::new,
                        Collectors.toList()));
        alike.forEach((values, seats) -> {
            if (!values.get(0).equals(values.get(1))) {
                draft.emit(
                        event(draft.play(), values.get(0), values.get(1), reason, null, true),
                        seats.equals(everyone) ? Audience.ALL : new Audience(seats));
            }
        });
    }

    private Counters.CounterChanged event(
            Campaign campaign,
            int was,
            int value,
            String reason,
            @Nullable List<Beliefs.Belief> beliefs,
            @Nullable Boolean asKnown) {
        return new Counters.CounterChanged(
                counter.id(),
                counter.on(),
                holder.id().isEmpty() ? null : holder.id(),
                name,
                holder.owner(),
                value - was,
                value,
                reason,
                campaign.year(),
                campaign.season().round(),
                beliefs,
                asKnown);
    }
}
