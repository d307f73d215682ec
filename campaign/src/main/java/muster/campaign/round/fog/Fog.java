package muster.campaign.round.fog;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Country;
import muster.campaign.state.Intelligence;
import muster.campaign.state.Intelligence.Seen;
import muster.campaign.state.forces.Force;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.forces.Forces;
import muster.campaign.state.map.Place;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.time.Season.CampaignStage;
import muster.game.Draft;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** Tells each country, at the end of every entry, what has changed in its sight. */
public final class Fog {
    private Fog() {}

    public static void look(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        if (!campaign.charter().fog() || campaign.season().is(CampaignStage.ENDED)) {
            return;
        }
        for (Country country : campaign.active()) {
            Intelligence known = campaign.knownTo(country.id());
            Intelligence now = survey(campaign, country.id(), known);
            if (!now.equals(known)) {
                draft.confide(country.id(), new ForcesSighted(country.id(), now));
            }
        }
    }

    /** In and next to its own cities and forces, by road or sea lane. */
    private static Set<PlaceId> horizon(Campaign campaign, Seat country) {
        Set<PlaceId> places = new HashSet<>();
        Stream.concat(
                        campaign.citiesOf(country).stream().map(Place::id),
                        campaign.forces().of(country).all().stream().map(Force::at))
                .forEach(post -> {
                    places.add(post);
                    places.addAll(campaign.atlas().byRoad(post));
                    places.addAll(campaign.atlas().bySea(post));
                });
        return places;
    }

    private static Intelligence survey(Campaign campaign, Seat country, Intelligence known) {
        Set<PlaceId> horizon = horizon(campaign, country);
        Forces visible =
                campaign.forces().where(force -> !force.country().equals(country) && horizon.contains(force.at()));
        Map<ForceId, Integer> strengths = strengthsFought(campaign, country);
        List<Seen> armies = update(campaign, known.armies(), visible.armies()).stream()
                .map(seen -> Optional.ofNullable(strengths.get(seen.id()))
                        .map(seen::withStrength)
                        .orElse(seen))
                .filter(seen -> seen.inSight() || !Objects.equals(seen.strength(), 0))
                .toList();
        List<PlaceId> sacked = campaign.atlas().places().stream()
                .map(Place::id)
                .filter(place -> horizon.contains(place)
                        ? campaign.city(place)
                                .filter(city -> Objects.equals(city.sackedIn(), campaign.year()))
                                .isPresent()
                        : known.sacked().contains(place))
                .toList();
        return new Intelligence(armies, update(campaign, known.fleets(), visible.fleets()), sacked);
    }

    /** New sightings join the end in map order, since their age is not to be seen. */
    private static List<Seen> update(Campaign campaign, List<Seen> known, List<? extends Force> visible) {
        Map<ForceId, Seen> all = new LinkedHashMap<>();
        known.forEach(seen -> all.put(seen.id(), seen.lostFromSight()));
        visible.stream()
                .sorted(Comparator.<Force, Integer>comparing(
                                force -> campaign.atlas().junction(force.at()).index())
                        .thenComparing(Force::id))
                .forEach(force -> {
                    Seen before = all.get(force.id());
                    Integer strength = before == null ? null : before.strength();
                    all.put(
                            force.id(),
                            new Seen(
                                    force.id(),
                                    force.name(),
                                    force.country(),
                                    force.at(),
                                    campaign.season().round(),
                                    true,
                                    strength));
                });
        return List.copyOf(all.values());
    }

    private static Map<ForceId, Integer> strengthsFought(Campaign campaign, Seat country) {
        Map<ForceId, Integer> strengths = new HashMap<>();
        campaign.battles()
                .since(campaign.year())
                .filter(battle -> battle.countries().contains(country))
                .flatMap(battle -> battle.contingents().stream())
                .filter(contingent -> !contingent.detached())
                .forEach(contingent -> Optional.ofNullable(contingent.army())
                        .ifPresent(army -> strengths.put(army, contingent.strength() - contingent.lost())));
        return strengths;
    }

    @Doc("Under fog, all that a country now knows of the others' forces. Secret until the year ends.")
    @News(0)
    public record ForcesSighted(Seat country, Intelligence known) implements CampaignEvent, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.withIntelligence(Frozen.with(campaign.intelligence(), country, known));
        }

        @Override
        public String summary(Campaign campaign) {
            List<String> inSight = Stream.concat(known.armies().stream(), known.fleets().stream())
                    .filter(Seen::inSight)
                    .map(seen ->
                            seen.name() + " (" + campaign.nameOf(seen.country()) + ") at " + campaign.nameOf(seen.at()))
                    .toList();
            return "In sight of " + campaign.nameOf(country) + ": " + Words.list(inSight) + ".";
        }
    }
}
