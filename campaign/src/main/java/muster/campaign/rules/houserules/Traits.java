package muster.campaign.rules.houserules;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.forces.Troop;
import muster.campaign.state.map.Place;
import muster.game.form.Frozen;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

/** The types of a campaign's traits, which follow from their values. */
final class Traits {

    /** By the identity of a list of places or units, since a formula may be worked out for each of them. */
    private static final LoadingCache<List<?>, SortedMap<String, String>> KNOWN = CacheBuilder.newBuilder()
            .weakKeys()
            .build(CacheLoader.from(things -> types(things.stream()
                    .map(thing -> thing instanceof Place place ? place.traits() : ((Troop) thing).traits()))));

    private Traits() {}

    static SortedMap<String, String> of(Campaign campaign, Sort sort) {
        SortedMap<String, String> units = new TreeMap<>();
        return switch (sort) {
            case COUNTRY ->
                types(campaign.countries().stream()
                        .map(country -> country.nation().traits()));
            case PLACE -> KNOWN.getUnchecked(campaign.atlas().places());
            case UNIT -> {
                campaign.countries()
                        .forEach(country -> KNOWN.getUnchecked(country.roll())
                                .forEach((name, type) -> units.merge(name, type, Traits::both)));
                yield units;
            }
            default -> Frozen.noMap();
        };
    }

    private static SortedMap<String, String> types(Stream<@Nullable SortedMap<String, Scalar>> all) {
        SortedMap<String, String> types = new TreeMap<>();
        all.flatMap(Stream::ofNullable)
                .forEach(traits -> traits.forEach((name, trait) -> types.merge(
                        name,
                        trait.value() instanceof Integer
                                ? "int"
                                : trait.value() instanceof Number
                                        ? "double"
                                        : trait.value() instanceof Boolean ? "bool" : "string",
                        Traits::both)));
        return types;
    }

    private static String both(String one, String other) {
        return one.equals(other) ? one : Set.of("int", "double").equals(Set.of(one, other)) ? "double" : "string";
    }

    static Optional<Scalar> on(Scene scene, Named named, String trait) {
        Optional<SortedMap<String, Scalar>> traits = switch (named.sort()) {
            case COUNTRY ->
                scene.country(named.id()).map(country -> country.nation().traits());
            case PLACE -> scene.place(named.id()).map(Place::traits);
            default -> scene.unit(named).map(Troop::traits);
        };
        return traits.map(all -> all.get(trait));
    }
}
