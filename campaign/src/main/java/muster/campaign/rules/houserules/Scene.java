package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.UnitId;
import muster.campaign.state.Campaign;
import muster.campaign.state.Contingent;
import muster.campaign.state.Country;
import muster.campaign.state.Engagement;
import muster.campaign.state.Holder;
import muster.campaign.state.Intelligence;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.forces.Roster;
import muster.campaign.state.forces.Troop;
import muster.campaign.state.hooks.InForce;
import muster.campaign.state.map.Place;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Troops;
import muster.game.Audience;
import muster.game.Seat;
import muster.game.Sight;

/** The campaign as formulas find it: whole, or through one seat's eyes. */
final class Scene {

    private final Campaign campaign;
    private final Sight sight;

    /** The seats whose common knowledge of counters it has. */
    private final Audience readers;

    private Scene(Campaign campaign, Sight sight, Audience readers) {
        this.readers = readers;
        this.campaign = campaign;
        this.sight = sight;
    }

    /** Whole, unless the campaign is itself what some seat sees. */
    static Scene of(Campaign campaign) {
        Seat viewer = HouseFacts.of(campaign).viewer();
        Sight sight = viewer == null ? Sight.of(Seat.UMPIRE).seeingAll() : Sight.of(viewer);
        return new Scene(campaign, sight, Audience.of(sight.seat()));
    }

    static Scene of(Campaign campaign, Sight sight) {
        return of(Secrets.asSeenBy(campaign, sight));
    }

    /** As all of these seats know it. */
    static Scene sharedBy(Campaign campaign, Audience readers) {
        Sight sight = Sight.of(readers.seats().size() == 1 ? readers.seats().get(0) : Seat.SPECTATOR);
        return new Scene(Secrets.asSeenBy(campaign, sight), sight, readers);
    }

    Campaign campaign() {
        return campaign;
    }

    Sight sight() {
        return sight;
    }

    boolean plain(Seat country) {
        return Secrets.plainTo(campaign, sight, country);
    }

    private boolean seesAllForces() {
        return sight.all() || !campaign.charter().fog();
    }

    int counter(RuleBook.HouseCounter counter, Holder holder) {
        return Counters.known(campaign, sight, readers, counter, holder);
    }

    int prestige(Country country) {
        return plain(country.id())
                ? country.prestige() + counter(OwedPrestige.COUNTER, Holder.of(country.id()))
                : country.books().openPrestige();
    }

    boolean sacked(PlaceId place) {
        return campaign.city(place)
                        .filter(city -> city.sacked()
                                && (plain(city.owner())
                                        || campaign.season().hasOpened(requireNonNull(city.sackedIn()))))
                        .isPresent()
                || (!sight.all()
                        && Secrets.knownTo(campaign, sight.seat()).sacked().contains(place));
    }

    /** Under fog, another's has no units, and is there only while it is in sight. */
    List<Army> armies() {
        if (seesAllForces()) {
            return campaign.forces().armies();
        }
        return Stream.concat(
                        campaign.forces().of(sight.seat()).armies().stream(),
                        Secrets.knownTo(campaign, sight.seat()).armies().stream()
                                .filter(Intelligence.Seen::inSight)
                                .map(seen -> new Army(
                                        seen.id(),
                                        seen.name(),
                                        seen.country(),
                                        seen.at(),
                                        new Roster.FromList(0, List.of()),
                                        null)))
                .toList();
    }

    Optional<Army> army(String id) {
        return seesAllForces()
                ? campaign.forces().army(new ForceId(id))
                : armies().stream().filter(army -> army.id().value().equals(id)).findFirst();
    }

    Optional<Country> country(String id) {
        return campaign.findCountry(new Seat(id));
    }

    Optional<Place> place(String id) {
        return Optional.of(new PlaceId(id))
                .filter(place -> campaign.atlas().junctions().containsKey(place))
                .map(campaign.atlas()::place);
    }

    Optional<Engagement> battle(Named named) {
        return campaign.battles().find(requireNonNullElseGet(named.battle(), () -> new BattleKey(named.id())));
    }

    /** One that has been destroyed has no strength. */
    Optional<Troop> unit(Named named) {
        Integer number = named.number();
        Country country = Optional.ofNullable(named.country())
                .filter(this::plain)
                .flatMap(campaign::findCountry)
                .orElse(null);
        if (country == null || number == null) {
            return Optional.empty();
        }
        Optional<Troop> serving = army(requireNonNull(named.army()).value())
                .filter(army -> army.country().equals(country.id())
                        && army.roster().numbers().contains(number))
                .map(army -> Troops.numbered(campaign, army, number));
        return serving.or(() -> Optional.of(
                InForce.economy(campaign).keepsArmies()
                        ? country.troop(number)
                        : Troop.of(
                                        new UnitId(named.id()),
                                        country.element(country.presentList(), number),
                                        String.valueOf(number))
                                .withStrength(0)));
    }

    List<Named> units(Army army) {
        List<Troop> troops = army.roster().numbers().isEmpty() ? List.of() : Troops.of(campaign, army);
        return IntStream.range(0, troops.size())
                .mapToObj(i -> Named.unit(
                        troops.get(i).id(),
                        army.country(),
                        army.id(),
                        army.roster().numbers().get(i)))
                .toList();
    }

    static Stream<Named> units(Contingent held) {
        ForceId army = held.army();
        List<Contingent.Fielded> fielded = held.fielded();
        return army == null
                ? Stream.empty()
                : IntStream.range(0, fielded.size())
                        .mapToObj(i -> Named.unit(
                                fielded.get(i).id(),
                                held.country(),
                                army,
                                held.elements().get(i)));
    }

    /** Countries that are neutral or out are left out. */
    List<Named> all(Sort sort) {
        return switch (sort) {
            case COUNTRY ->
                campaign.active().stream()
                        .map(country -> Named.of(sort, country.id()))
                        .toList();
            case PLACE ->
                campaign.atlas().places().stream()
                        .map(place -> Named.of(sort, place.id()))
                        .toList();
            case ARMY ->
                armies().stream()
                        .map(army -> Named.army(army.id(), army.country()))
                        .toList();
            case UNIT -> armies().stream().flatMap(army -> units(army).stream()).toList();
            default -> List.of(Named.CAMPAIGN);
        };
    }

    /** Those that are in a battle. */
    List<Named> all(Sort sort, Engagement battle) {
        return switch (sort) {
            case COUNTRY ->
                battle.countries().stream()
                        .map(country -> Named.of(sort, country))
                        .toList();
            case PLACE -> List.of(Named.of(sort, battle.clash().place()));
            case ARMY ->
                battle.contingents().stream()
                        .flatMap(held -> Stream.ofNullable(held.army()).flatMap(army -> army(army.value()).stream()))
                        .map(army -> Named.army(army.id(), army.country()))
                        .distinct()
                        .toList();
            case UNIT -> battle.contingents().stream().flatMap(Scene::units).toList();
            default ->
                battle.sides().stream()
                        .map(side -> Named.side(battle.key(), side))
                        .toList();
        };
    }

    /** The thing with that id, if those eyes know of one. */
    Optional<Named> find(Sort sort, String id) {
        return switch (sort) {
            case COUNTRY -> country(id).map(country -> Named.of(sort, id));
            case PLACE -> place(id).map(place -> Named.of(sort, id));
            case ARMY -> army(id).map(army -> Named.army(army.id(), army.country()));
            default -> all(sort).stream().filter(named -> named.id().equals(id)).findFirst();
        };
    }

    /** As {@link Sort#called}, over the names that there are. */
    SortedMap<String, Named> with(SortedMap<String, Named> names, String name, Named named) {
        SortedMap<String, Named> all = new TreeMap<>(names);
        for (Map.Entry<String, Sort> brought : named.sort().called(name).entrySet()) {
            all.put(brought.getKey(), brought.getValue() == named.sort() ? named : implied(named, brought.getValue()));
        }
        return all;
    }

    private Named implied(Named named, Sort sort) {
        ForceId army = requireNonNullElseGet(named.army(), () -> new ForceId(named.id()));
        return switch (sort) {
            case COUNTRY -> Named.of(sort, requireNonNullElse(named.country(), ""));
            case ARMY -> Named.army(army, requireNonNull(named.country()));
            case BATTLE -> Named.of(sort, requireNonNull(named.battle()));
            default ->
                Named.of(
                        sort,
                        (named.sort() == Sort.SIDE || named.sort() == Sort.BATTLE
                                        ? battle(named)
                                                .map(battle -> battle.clash().place())
                                        : army(army.value()).map(Army::at))
                                .map(PlaceId::value)
                                .orElse(""));
        };
    }

    /** Nothing, for a thing that is missing. A unit that has just fallen still has its counters. */
    Optional<Holder> holder(Named named) {
        return switch (named.sort()) {
            case CAMPAIGN -> Optional.of(Holder.CAMPAIGN);
            case COUNTRY -> country(named.id()).map(country -> Holder.of(country.id()));
            case PLACE -> place(named.id()).map(place -> Holder.of(campaign, place.id()));
            case ARMY -> army(named.id()).map(Holder::of);
            case UNIT -> unit(named).map(unit -> Holder.of(unit, requireNonNull(named.country())));
            default -> Optional.empty();
        };
    }

    String nameOf(Named named) {
        return String.valueOf(new Thing(this, named).get("name"));
    }
}
