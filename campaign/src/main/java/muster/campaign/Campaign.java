package muster.campaign;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.campaign.Season.CampaignStage;
import muster.campaign.battles.Ledger;
import muster.campaign.corrections.Corrections;
import muster.campaign.deadlines.Deadlines;
import muster.campaign.diplomacy.Relations;
import muster.campaign.forces.Army;
import muster.campaign.forces.Fleet;
import muster.campaign.forces.ForceId;
import muster.campaign.forces.Forces;
import muster.campaign.map.Atlas;
import muster.campaign.map.City;
import muster.campaign.map.Place;
import muster.campaign.map.PlaceId;
import muster.campaign.orders.OrderBook;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * A campaign's play. The rules that change it live with their commands and events.
 *
 * @param version of the rules, under which it is read
 */
public record Campaign(
        @Nullable Charter founded,
        Atlas atlas,
        Season season,
        List<Country> countries,
        SortedMap<PlaceId, City> cities,
        Forces forces,
        OrderBook orders,
        Ledger battles,
        Relations relations,
        Deadlines deadlines,
        Corrections corrections,
        int version) {

    static final Campaign BLANK = new Campaign(
            null,
            Atlas.of(List.of(), List.of(), List.of()),
            new Season(1, Round.SPRING, CampaignStage.ORDERS),
            List.of(),
            Frozen.noMap(),
            Forces.NONE,
            OrderBook.EMPTY,
            Ledger.EMPTY,
            Relations.NONE,
            Deadlines.NONE,
            Corrections.NONE,
            Referee.RULES_VERSION);

    /** As {@link Draft#uses}, for the rules that have no draft. */
    public boolean uses(RuleChange change) {
        return change.holdsIn(version);
    }

    public Charter charter() {
        return requireNonNull(founded);
    }

    public CampaignRules rules() {
        return charter().rules();
    }

    public int year() {
        return season.year();
    }

    public Optional<Country> findCountry(Seat id) {
        return countries.stream().filter(country -> country.id().equals(id)).findFirst();
    }

    public Country country(Seat id) {
        return findCountry(id)
                .orElseThrow(() -> Refusal.of("no-such-country", "This campaign has no country '" + id + "'."));
    }

    /** The sender's country, which must still be in a running game. */
    public Country player(Seat seat) {
        Country country = findCountry(seat).orElseThrow(() -> Refusal.notYours("Only a country's player may do that."));
        requireRunning();
        Refusal.unless(country.active(), "country-out", country.name() + " is out of the campaign.");
        return country;
    }

    public void requireRunning() {
        Refusal.unless(!season.is(CampaignStage.ENDED), "campaign-ended", "The campaign has ended.");
    }

    public List<Country> active() {
        return countries.stream().filter(Country::active).toList();
    }

    public String nameOf(Seat country) {
        return country(country).name();
    }

    public String nameOf(PlaceId place) {
        return atlas.place(place).name();
    }

    /** A force in a sentence, such as "Army of Roma (Rome)". */
    public String nameOf(ForceId id) {
        return forces.find(id)
                .map(force -> force.name() + " (" + nameOf(force.country()) + ")")
                .orElse(id.value());
    }

    public Optional<City> city(PlaceId place) {
        return Optional.ofNullable(cities.get(place));
    }

    /** In map order. */
    public List<Place> citiesOf(Seat country) {
        return atlas.places().stream()
                .filter(place -> holds(country, place.id()))
                .toList();
    }

    public boolean holds(Seat country, PlaceId place) {
        return city(place).filter(city -> city.owner().equals(country)).isPresent();
    }

    public boolean hostile(Seat one, Seat other) {
        return !one.equals(other) && !relations.allied(one, other);
    }

    public boolean hostileCity(Seat country, PlaceId place) {
        return city(place).filter(city -> hostile(country, city.owner())).isPresent();
    }

    /** Oldest first. */
    public List<Army> hostileArmies(Seat country, PlaceId place) {
        return forces.armiesAt(place).stream()
                .filter(army -> hostile(country, army.country()))
                .toList();
    }

    /** Oldest first. */
    public List<Fleet> hostileFleets(Seat country, PlaceId place) {
        return forces.fleetsAt(place).stream()
                .filter(fleet -> hostile(country, fleet.country()))
                .toList();
    }

    /** Who learns of what these countries' forces and books do: everyone, unless there is fog. */
    public Audience audience(Seat... concerned) {
        return charter().fog() ? Audience.of(concerned) : Audience.ALL;
    }

    /** Whether those eyes see that country's forces and books. */
    public boolean plainTo(Sight sight, Seat country) {
        return !charter().fog() || sight.knows(country) || season.is(CampaignStage.ENDED);
    }

    public Campaign founded(Charter charter, Atlas map) {
        return new Campaign(
                charter,
                map,
                season,
                countries,
                cities,
                forces,
                orders,
                battles,
                relations,
                deadlines,
                corrections,
                version);
    }

    public Campaign with(Season next) {
        return new Campaign(
                founded,
                atlas,
                next,
                countries,
                cities,
                forces,
                orders,
                battles,
                relations,
                deadlines,
                corrections,
                version);
    }

    public Campaign withCountries(List<Country> next) {
        return new Campaign(
                founded,
                atlas,
                season,
                next,
                cities,
                forces,
                orders,
                battles,
                relations,
                deadlines,
                corrections,
                version);
    }

    public Campaign changeCountry(Seat id, UnaryOperator<Country> change) {
        return withCountries(Frozen.change(countries, country -> country.id().equals(id), change));
    }

    public Campaign withCities(SortedMap<PlaceId, City> next) {
        return new Campaign(
                founded,
                atlas,
                season,
                countries,
                next,
                forces,
                orders,
                battles,
                relations,
                deadlines,
                corrections,
                version);
    }

    public Campaign changeCity(PlaceId place, UnaryOperator<City> change) {
        return withCities(Frozen.with(cities, place, change.apply(city(place).orElseThrow())));
    }

    public Campaign with(Forces next) {
        return new Campaign(
                founded,
                atlas,
                season,
                countries,
                cities,
                next,
                orders,
                battles,
                relations,
                deadlines,
                corrections,
                version);
    }

    public Campaign with(OrderBook next) {
        return new Campaign(
                founded,
                atlas,
                season,
                countries,
                cities,
                forces,
                next,
                battles,
                relations,
                deadlines,
                corrections,
                version);
    }

    public Campaign with(Ledger next) {
        return new Campaign(
                founded,
                atlas,
                season,
                countries,
                cities,
                forces,
                orders,
                next,
                relations,
                deadlines,
                corrections,
                version);
    }

    public Campaign with(Relations next) {
        return new Campaign(
                founded,
                atlas,
                season,
                countries,
                cities,
                forces,
                orders,
                battles,
                next,
                deadlines,
                corrections,
                version);
    }

    public Campaign with(Deadlines next) {
        return new Campaign(
                founded,
                atlas,
                season,
                countries,
                cities,
                forces,
                orders,
                battles,
                relations,
                next,
                corrections,
                version);
    }

    public Campaign with(Corrections next) {
        return new Campaign(
                founded, atlas, season, countries, cities, forces, orders, battles, relations, deadlines, next,
                version);
    }

    Campaign under(int next) {
        return new Campaign(
                founded,
                atlas,
                season,
                countries,
                cities,
                forces,
                orders,
                battles,
                relations,
                deadlines,
                corrections,
                next);
    }
}
