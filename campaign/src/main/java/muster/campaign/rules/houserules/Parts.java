package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.Contingent;
import muster.campaign.state.Country;
import muster.campaign.state.Engagement;
import muster.campaign.state.battles.Fortune;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.Measure;
import muster.campaign.state.forces.Troop;
import muster.campaign.state.map.City;
import muster.campaign.state.map.Place;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Figures;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Territory;
import muster.campaign.state.queries.Troops;
import muster.campaign.state.queries.Turns;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/** The fields that things have in formulas, beside their counters and traits. */
final class Parts {

    /** One that gives nothing, as on a thing that is missing, is 0, false or empty. */
    record Part(String type, BiFunction<Scene, Named, Optional<?>> value) {}

    private static final Map<Sort, Map<String, Part>> ALL = new EnumMap<>(Sort.class);

    private record Of<T>(Sort sort, BiFunction<Scene, Named, Optional<T>> find) {

        Of<T> has(String name, String type, BiFunction<Scene, T, @Nullable Object> value) {
            ALL.computeIfAbsent(sort, key -> new LinkedHashMap<>())
                    .put(
                            name,
                            new Part(
                                    type,
                                    (scene, named) ->
                                            find.apply(scene, named).map(found -> value.apply(scene, found))));
            return this;
        }
    }

    private record Unit(Troop troop, Named named) {}

    private record Side(Engagement battle, Seat id) {

        Stream<Contingent> contingents() {
            return battle.contingents().stream().filter(held -> held.side().equals(id));
        }

        boolean was(Fortune fortune) {
            return battle.settled() && Fortune.of(id, battle.winner()) == fortune;
        }
    }

    static {
        new Of<Campaign>(Sort.CAMPAIGN, (scene, named) -> Optional.of(scene.campaign()))
                .has("id", "string", (scene, campaign) -> "campaign")
                .has("name", "string", (scene, campaign) -> campaign.charter().name())
                .has("year", "int", (scene, campaign) -> campaign.year())
                .has("round", "string", (scene, campaign) -> campaign.season().round())
                .has(
                        "roundNumber",
                        "int",
                        (scene, campaign) ->
                                campaign.calendar().indexOf(campaign.season().round()) + 1);
        new Of<Country>(Sort.COUNTRY, (scene, named) -> scene.country(named.id()))
                .has("id", "string", (scene, country) -> country.id())
                .has("name", "string", (scene, country) -> country.name())
                .has("capital", "string", (scene, country) -> country.capital())
                .has(
                        "cities",
                        "int",
                        (scene, country) -> Territory.citiesOf(scene.campaign(), country.id())
                                .size())
                .has(
                        "ports",
                        "int",
                        (scene, country) -> Territory.citiesOf(scene.campaign(), country.id()).stream()
                                .filter(Place::port)
                                .count())
                .has("armies", "int", Parts::armies)
                .has("pool", "int", (scene, country) -> scene.plain(country.id()) ? country.pool() : 0)
                .has("prestige", "int", Scene::prestige)
                .has(
                        "score",
                        "int",
                        (scene, country) -> Figures.score(scene.campaign(), country.id(), scene.prestige(country)))
                .has("team", "string", (scene, country) -> country.nation().team())
                .has(
                        "overlord",
                        "string",
                        (scene, country) -> Diplomacy.overlords(scene.campaign(), country.id()).stream()
                                .findFirst()
                                .orElse(null))
                .has("neutral", "bool", (scene, country) -> country.nation().neutral())
                .has(
                        "toMove",
                        "bool",
                        (scene, country) -> Turns.movers(scene.campaign()).contains(country.id()));
        new Of<Place>(Sort.PLACE, (scene, named) -> scene.place(named.id()))
                .has("id", "string", (scene, place) -> place.id())
                .has("name", "string", (scene, place) -> place.name())
                .has(
                        "owner",
                        "string",
                        (scene, place) -> scene.campaign()
                                .city(place.id())
                                .map(City::owner)
                                .orElse(null))
                .has("port", "bool", (scene, place) -> place.port())
                .has(
                        "capital",
                        "bool",
                        (scene, place) -> scene.campaign().countries().stream()
                                .anyMatch(
                                        country -> !country.out() && place.id().equals(country.capital())))
                .has("sacked", "bool", (scene, place) -> scene.sacked(place.id()))
                .has(
                        "neighbours",
                        "list<string>",
                        (scene, place) -> scene.campaign().atlas().neighbours(place.id()));
        new Of<Army>(Sort.ARMY, (scene, named) -> scene.army(named.id()))
                .has("id", "string", (scene, army) -> army.id())
                .has("name", "string", (scene, army) -> army.name())
                .has("country", "string", (scene, army) -> army.country())
                .has("at", "string", (scene, army) -> army.at())
                .has(
                        "from",
                        "string",
                        (scene, army) -> Optional.ofNullable(army.entered())
                                .map(Army.Approach::from)
                                .orElse(null))
                .has(
                        "strength",
                        "int",
                        (scene, army) -> scene.plain(army.country())
                                ? Troops.strength(scene.campaign(), army)
                                : Secrets.strengthKnownTo(
                                        scene.campaign(), scene.sight().seat(), army))
                .has("points", "int", (scene, army) -> Measure.POINTS.of(Troops.of(scene.campaign(), army)))
                .has("units", "int", (scene, army) -> army.roster().size())
                .has("roster", "list<unit>", Scene::units)
                .has("moved", "bool", (scene, army) -> army.entered() != null)
                .has("fought", "bool", (scene, army) -> scene.plain(army.country()) && fought(scene.campaign(), army));
        new Of<Unit>(Sort.UNIT, (scene, named) -> scene.unit(named).map(troop -> new Unit(troop, named)))
                .has("id", "string", (scene, unit) -> unit.troop().id())
                .has("name", "string", (scene, unit) -> unit.troop().name())
                .has("country", "string", (scene, unit) -> unit.named().country())
                .has("army", "string", (scene, unit) -> unit.named().army())
                .has("arm", "string", (scene, unit) -> unit.troop().arm())
                .has("element", "string", (scene, unit) -> unit.troop().element())
                .has("strength", "int", (scene, unit) -> unit.troop().strength())
                .has("points", "int", (scene, unit) -> Measure.POINTS.of(List.of(unit.troop())))
                .has("general", "bool", (scene, unit) -> unit.troop().general())
                .has("battles", "int", (scene, unit) -> unit.troop().battles());
        new Of<Engagement>(Sort.BATTLE, Scene::battle)
                .has("id", "string", (scene, battle) -> battle.key())
                .has("name", "string", (scene, battle) -> battle.name(scene.campaign()))
                .has("place", "string", (scene, battle) -> battle.clash().place())
                .has("kind", "string", (scene, battle) -> battle.clash().kind())
                .has("attacker", "string", (scene, battle) -> battle.clash().attacker())
                .has("defender", "string", (scene, battle) -> battle.clash().defender())
                .has("winner", "string", (scene, battle) -> battle.winner());
        new Of<Side>(
                        Sort.SIDE,
                        (scene, named) -> scene.battle(named).map(battle -> new Side(battle, new Seat(named.id()))))
                .has("id", "string", (scene, side) -> side.id())
                .has("name", "string", (scene, side) -> scene.campaign().nameOf(side.id()))
                .has("country", "string", (scene, side) -> side.id())
                .has("enemy", "string", (scene, side) -> side.battle().clash().enemyOf(side.id()))
                .has("won", "bool", (scene, side) -> side.was(Fortune.WON))
                .has("drew", "bool", (scene, side) -> side.was(Fortune.DREW))
                .has("lost", "bool", (scene, side) -> side.was(Fortune.LOST))
                .has("strength", "int", (scene, side) -> side.battle().strength(side.id()))
                .has("losses", "int", (scene, side) -> side.battle().lost(side.id()))
                .has(
                        "lostGeneral",
                        "bool",
                        (scene, side) -> side.contingents().anyMatch(held -> lostGeneral(scene, held)))
                .has(
                        "roster",
                        "list<unit>",
                        (scene, side) ->
                                side.contingents().flatMap(Scene::units).toList());
    }

    private Parts() {}

    static Map<String, Part> of(Sort sort) {
        return requireNonNull(ALL.get(sort));
    }

    private static long armies(Scene scene, Country country) {
        return scene.sight().knows(country.id()) || !scene.campaign().charter().fog()
                ? scene.campaign().forces().countArmies(country.id()).forces()
                : scene.armies().stream()
                        .filter(army -> army.country().equals(country.id()))
                        .count();
    }

    private static boolean fought(Campaign campaign, Army army) {
        return campaign.battles()
                .since(campaign.year())
                .filter(battle -> battle.round().equals(campaign.season().round()))
                .flatMap(battle -> battle.contingents().stream())
                .anyMatch(held -> army.id().equals(held.army()));
    }

    /** The one that was marked, or else the first, who took command. */
    private static boolean lostGeneral(Scene scene, Contingent held) {
        Country country = scene.campaign().country(held.country());
        return held.army() != null
                && !held.detached()
                && held.elements().stream()
                        .min(Comparator.comparing(number -> held.units() == null
                                ? !country.element(country.presentList(), number)
                                        .general()
                                : !country.troop(number).general()))
                        .filter(held.destroyed()::contains)
                        .isPresent();
    }
}
