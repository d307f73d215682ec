package muster.campaign.rules.houserules;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import muster.campaign.rules.houserules.formulas.Meter;
import muster.campaign.rules.houserules.formulas.Signature;
import muster.campaign.state.Campaign;
import muster.campaign.state.Country;
import muster.campaign.state.forces.Army;
import muster.campaign.state.map.Atlas;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Territory;
import muster.game.Refusal;
import muster.game.Seat;

/** The functions that formulas may call, beside CEL's own. */
final class Functions {

    static final int UNREACHABLE = 9_999;

    private static final String IDS = "list<string>";
    private static final String NUMBERS = "list<int>";

    static final List<Signature> ALL = List.of(
            new Signature("country", List.of("string"), "country", "The country with that id."),
            new Signature("place", List.of("string"), "place", "The place with that id."),
            new Signature("army", List.of("string"), "army", "The army with that id."),
            new Signature("unit", List.of("string"), "unit", "The unit with that id."),
            new Signature("min", List.of("int", "int"), "int", "The lesser."),
            new Signature("min", List.of(NUMBERS), "int", "The least of a list, or 0."),
            new Signature("max", List.of("int", "int"), "int", "The greater."),
            new Signature("max", List.of(NUMBERS), "int", "The greatest of a list, or 0."),
            new Signature("sum", List.of(NUMBERS), "int", "The total of a list."),
            new Signature("distance", List.of("string", "string"), "int", "The roads between two places, or 9999."),
            new Signature(
                    "route",
                    List.of("string", "string"),
                    IDS,
                    "The places on a shortest way by road, after the first."),
            new Signature(
                    "route", List.of("string", "string", IDS), IDS, "The same, passing only through those in a list."),
            new Signature("hostile", List.of("string", "string"), "bool", "Whether two countries are hostile."),
            new Signature(
                    "supplied",
                    List.of("string", "string"),
                    "bool",
                    "Whether a country can trace a chain from a place to its capital."),
            new Signature("label", List.of("string", "int"), "string", "What a counter calls a value."));

    private Functions() {}

    /** Lists are charged for here, since a call's own result costs one step however long it is. */
    static Object call(Scene scene, String function, List<Object> arguments, Meter meter) {
        Campaign campaign = scene.campaign();
        arguments.forEach(argument -> meter.spend(argument instanceof List<?> list ? list.size() / 16 : 0));
        String first = String.valueOf(arguments.get(0) instanceof List<?> ? "" : arguments.get(0));
        return Thing.valueOf(
                scene,
                switch (function) {
                    case "min" -> numbers(arguments).min().orElse(0);
                    case "max" -> numbers(arguments).max().orElse(0);
                    case "sum" -> numbers(arguments).sum();
                    case "distance" ->
                        way(scene, arguments, meter).map(List::size).orElse(UNREACHABLE);
                    case "route" -> way(scene, arguments, meter).orElse(List.of());
                    case "hostile" ->
                        !arguments.contains("")
                                && Diplomacy.hostile(
                                        campaign,
                                        campaign.country(new Seat(first)).id(),
                                        campaign.country(new Seat((String) arguments.get(1)))
                                                .id());
                    case "supplied" ->
                        supplied(
                                scene,
                                campaign.country(new Seat(first)),
                                new PlaceId((String) arguments.get(1)),
                                meter);
                    case "label" ->
                        RuleBook.of(campaign)
                                .counter(first)
                                .orElseThrow(
                                        () -> Refusal.of("faulty-house-rule", "There is no counter '" + first + "'."))
                                .label((Long) arguments.get(1));
                    default -> find(scene, Sort.valueOf(function.toUpperCase(Locale.ROOT)), first, meter);
                });
    }

    private static LongStream numbers(List<Object> arguments) {
        return (arguments.get(0) instanceof List<?> list ? list : arguments)
                .stream().mapToLong(Long.class::cast);
    }

    /** The empty id, and an army or unit that is no more, give one whose fields are all empty. A misspelt country or place fails. */
    private static Named find(Scene scene, Sort sort, String id, Meter meter) {
        meter.spend(
                sort == Sort.UNIT
                        ? scene.armies().stream()
                                        .mapToInt(each -> each.roster().size())
                                        .sum()
                                / 4
                        : 0);
        Optional<Named> found = scene.find(sort, id);
        Refusal.unless(
                found.isPresent() || id.isEmpty() || sort == Sort.ARMY || sort == Sort.UNIT,
                "faulty-house-rule",
                "There is no " + sort.word() + " '" + id + "'.");
        Named named = found.orElse(Named.of(sort, ""));
        // Whoever may know its name may know whether it is there.
        Knowers.readField(scene, named, "name");
        return named;
    }

    private static Optional<List<PlaceId>> way(Scene scene, List<Object> arguments, Meter meter) {
        if (arguments.subList(0, 2).contains("")) {
            return Optional.empty();
        }
        Atlas atlas = scene.campaign().atlas();
        Set<?> through = arguments.size() > 2 ? Set.copyOf((List<?>) arguments.get(2)) : null;
        Map<PlaceId, List<PlaceId>> ways = atlas.ways(
                new PlaceId((String) arguments.get(0)),
                UNREACHABLE,
                place -> through == null || through.contains(place.value()));
        meter.spend(ways.values().stream().mapToInt(way -> 16 + way.size()).sum() / 32);
        return Optional.ofNullable(
                ways.get(atlas.place(new PlaceId((String) arguments.get(1))).id()));
    }

    /** By road and sea lane, through cities that aren't hostile and places with no owner, where no hostile army stands. */
    private static boolean supplied(Scene scene, Country country, PlaceId from, Meter meter) {
        Campaign campaign = scene.campaign();
        Set<PlaceId> seen = scene.armies().stream()
                .filter(army -> Diplomacy.hostile(campaign, country.id(), army.country()))
                .map(Army::at)
                .collect(Collectors.toCollection(HashSet::new));
        meter.spend(scene.armies().size() / 4);
        seen.add(from);
        List<PlaceId> reached = new ArrayList<>(List.of(from));
        for (int i = 0; i < reached.size(); i++) {
            meter.spend(1);
            if (reached.get(i).equals(country.capital())) {
                return Territory.holds(campaign, country.id(), reached.get(i));
            }
            campaign.atlas().neighbours(reached.get(i)).stream()
                    .filter(next -> !Diplomacy.hostileCity(campaign, country.id(), next)
                            && Diplomacy.closed(campaign, country.id(), next).isEmpty()
                            && seen.add(next))
                    .forEach(reached::add);
        }
        return false;
    }
}
