package muster.campaign.muster;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import muster.campaign.Campaign;
import muster.campaign.CampaignEvent;
import muster.campaign.CampaignRules;
import muster.campaign.Country;
import muster.campaign.Round;
import muster.campaign.Season;
import muster.campaign.Season.CampaignStage;
import muster.campaign.aftermath.Rounds;
import muster.campaign.corrections.BookChanges;
import muster.campaign.corrections.BookChanges.PrestigeAmended;
import muster.campaign.forces.Army;
import muster.campaign.forces.Fleet;
import muster.campaign.forces.ForceId;
import muster.campaign.forces.Forces;
import muster.campaign.map.Cities.CityRestored;
import muster.campaign.map.City;
import muster.campaign.map.Place;
import muster.campaign.map.PlaceId;
import muster.campaign.setup.Start;
import muster.game.Draft;
import muster.game.Event;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The new year: the old forces disband, and the cities raise new ones. */
public final class YearlyMuster {
    private final Draft<Campaign> draft;
    private final CampaignRules rules;
    private final Start start;

    /** Last year's forces, or null in the campaign's first. */
    private final @Nullable Forces survivors;

    private YearlyMuster(Draft<Campaign> draft, Start start, @Nullable Forces survivors) {
        this.draft = draft;
        this.rules = draft.play().rules();
        this.start = start;
        this.survivors = survivors;
    }

    public static void first(Draft<Campaign> draft, Start start) {
        draft.emit(new YearStarted(start.year()));
        start.prestige()
                .forEach((country, prestige) -> draft.emit(
                        new PrestigeAmended(country, prestige), draft.play().audience(country)));
        // A city sacked this year had already given its troops at the muster.
        markSacked(draft, start, year -> year < start.year());
        new YearlyMuster(draft, start, null).raise();
        markSacked(draft, start, year -> year == start.year());
        Rounds.start(draft, start.round());
    }

    static void next(Draft<Campaign> draft) {
        Campaign old = draft.play();
        int year = old.year() + 1;
        draft.emit(new YearStarted(year));
        for (Place place : old.atlas().places()) {
            Integer sackedIn = old.city(place.id()).map(City::sackedIn).orElse(null);
            if (sackedIn != null && year > sackedIn + old.rules().sackYears()) {
                draft.emit(new CityRestored(place.id()));
            }
        }
        new YearlyMuster(draft, Start.AFRESH, old.forces()).raise();
        Rounds.start(draft, Round.SPRING);
    }

    private static void markSacked(Draft<Campaign> draft, Start start, IntPredicate which) {
        start.sacked().forEach((place, year) -> {
            if (which.test(year)) {
                BookChanges.markSacked(draft, place, year);
            }
        });
    }

    /** A country starts a year with no more fleets than its ports allow, and makes good only so many lost ones. */
    static int fleets(CampaignRules rules, int ports, int portsBefore, int afloat) {
        int gained = Math.max(0, ports - portsBefore);
        return Math.min(
                ports * rules.fleetsPerPort(), afloat + rules.fleetsReplaced() + gained * rules.fleetsPerPort());
    }

    private void raise() {
        Campaign campaign = draft.play();
        Map<Seat, List<Place>> yielding = new HashMap<>();
        List<Place> cities = campaign.atlas().places().stream()
                .filter(place -> campaign.city(place.id())
                        .filter(city ->
                                !city.sacked() && campaign.country(city.owner()).active())
                        .isPresent())
                .toList();
        cities.forEach(city -> yielding.computeIfAbsent(owner(city), country -> new ArrayList<>())
                .add(city));
        armies(cities);
        Map<Seat, Integer> fleetsDue = new HashMap<>();
        for (Country country : campaign.active()) {
            List<Place> own = yielding.getOrDefault(country.id(), List.of());
            int ports = (int) own.stream().filter(Place::port).count();
            tell(country.id(), new PortsCounted(country.id(), ports));
            int afloat = survivors == null
                    ? ports * rules.fleetsPerPort()
                    : survivors.of(country.id()).fleets().size();
            fleetsDue.put(
                    country.id(),
                    start.fleets().containsKey(country.id()) ? 0 : fleets(rules, ports, country.ports(), afloat));
        }
        launch(cities.stream().filter(Place::port).toList(), fleetsDue);
        for (Country country : campaign.active()) {
            int opening = Math.min(
                    rules.poolLimit(),
                    rules.poolPerCity()
                            * yielding.getOrDefault(country.id(), List.of()).size());
            tell(
                    country.id(),
                    new PoolOpened(country.id(), campaign.year(), start.pools().getOrDefault(country.id(), opening)));
        }
    }

    private void armies(List<Place> cities) {
        Map<PlaceId, Integer> copies = new HashMap<>();
        for (Place city : cities) {
            for (int i = 0; i < rules.armiesPerCity() && !start.armies().containsKey(owner(city)); i++) {
                army(owner(city), city.id(), rules.armySize(), copies);
            }
        }
        start.armies()
                .forEach((country, armies) -> armies.forEach(army ->
                        army(country, army.at(), requireNonNullElse(army.strength(), rules.armySize()), copies)));
    }

    private void army(Seat country, PlaceId place, int strength, Map<PlaceId, Integer> copies) {
        Naming naming = Naming.mustered("Army", draft.play(), place, copies.merge(place, 1, Integer::sum));
        tell(country, new ArmyMustered(country, naming.id(), naming.name(), place, strength));
    }

    /** One to a port, in map order. */
    private void launch(List<Place> ports, Map<Seat, Integer> due) {
        Map<PlaceId, Integer> copies = new HashMap<>();
        for (int pass = 0; pass < rules.fleetsPerPort(); pass++) {
            for (Place port : ports) {
                if (due.merge(owner(port), -1, Integer::sum) >= 0) {
                    fleet(owner(port), port.id(), copies);
                }
            }
        }
        start.fleets().forEach((country, places) -> places.forEach(place -> fleet(country, place, copies)));
    }

    private void fleet(Seat country, PlaceId place, Map<PlaceId, Integer> copies) {
        Naming naming = Naming.mustered("Fleet", draft.play(), place, copies.merge(place, 1, Integer::sum));
        tell(country, new FleetMustered(country, naming.id(), naming.name(), place));
    }

    private Seat owner(Place city) {
        return draft.play().city(city.id()).orElseThrow().owner();
    }

    private void tell(Seat country, Event event) {
        draft.emit(event, draft.play().audience(country));
    }

    @Doc("A year began. Last year's armies and fleets disbanded, and its pools lapsed.")
    @News(2)
    public record YearStarted(int year) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(new Season(year, Round.SPRING, CampaignStage.ORDERS))
                    .with(Forces.NONE)
                    .with(campaign.relations().withoutIntelligence())
                    .withCountries(campaign.countries().stream()
                            .map(country -> country.withPool(0))
                            .toList());
        }

        @Override
        public String summary(Campaign campaign) {
            return "The campaign entered " + campaign.charter().label(year) + ".";
        }
    }

    @Doc("An army took the field.")
    @News(0)
    public record ArmyMustered(Seat country, ForceId army, String name, PlaceId place, int strength)
            implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(
                    campaign.forces().plus(new Army(army, name, country, place, Army.fresh(strength), null)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " mustered an army of " + strength + " at " + campaign.nameOf(place)
                    + ".";
        }
    }

    @Doc("A country's unsacked ports at the muster, from which next year's gain is reckoned.")
    @News(0)
    public record PortsCounted(Seat country, int ports) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCountry(country, held -> held.withPorts(ports));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " began the year with " + Words.count(ports, "unsacked port") + ".";
        }
    }

    @Doc("A fleet put to sea.")
    @News(0)
    public record FleetMustered(Seat country, ForceId fleet, String name, PlaceId place) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(campaign.forces().plus(new Fleet(fleet, name, country, place)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " mustered a fleet at " + campaign.nameOf(place) + ".";
        }
    }

    @Doc("A country's pool opened for the year.")
    @News(0)
    public record PoolOpened(Seat country, int year, int elements) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCountry(country, held -> held.withPool(elements));
        }

        @Override
        public String summary(Campaign campaign) {
            return "The pool of " + campaign.nameOf(country) + " opened at " + elements + ".";
        }
    }
}
