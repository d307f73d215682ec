package muster.api.maps;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import muster.campaign.state.map.PlaceId;
import muster.game.Refusal;

/** The map's roads and sea lanes, each once, in the order in which they were first named. */
final class Links {
    private static final int MOST = 20_000;
    private static final Set<String> BY_SEA =
            Set.of("sea", "seas", "sealane", "naval", "maritime", "ferry", "ship", "boat", "water", "sail", "voyage");
    private static final Set<String> BY_ROAD = Set.of(
            "road",
            "roads",
            "land",
            "overland",
            "track",
            "path",
            "trail",
            "pass",
            "bridge",
            "ford",
            "highway",
            "march",
            "foot",
            "major",
            "minor",
            "mountain");

    private final Map<Set<Site>, List<PlaceId>> roads = new LinkedHashMap<>();
    private final Map<Set<Site>, List<PlaceId>> seaLanes = new LinkedHashMap<>();
    private final Set<Site> madePorts = new LinkedHashSet<>();
    private final Set<Site> joined = new HashSet<>();

    /** Whether these words mean a sea lane or a road, if they plainly mean one of them. */
    static Optional<Boolean> bySea(String cell) {
        List<String> words = List.of(Names.fold(cell).split(" "));
        boolean sea = words.stream().anyMatch(BY_SEA::contains);
        boolean road = words.stream().anyMatch(word -> BY_ROAD.contains(word) && !(sea && word.matches("major|minor")));
        return sea == road ? Optional.empty() : Optional.of(sea);
    }

    void join(Site from, Site to, boolean bySea) {
        Findings.require(from != to, "It joins " + from.name() + " to itself.");
        for (Site end : bySea ? List.of(from, to) : List.<Site>of()) {
            Findings.require(
                    !Boolean.FALSE.equals(end.port),
                    "A sea lane leads to " + end.name() + ", which is marked as no port.");
            if (end.port == null) {
                end.port = true;
                madePorts.add(end);
            }
        }
        (bySea ? seaLanes : roads).putIfAbsent(Set.of(from, to), List.of(from.id, to.id));
        joined.addAll(List.of(from, to));
        Refusal.unlessWithin(
                roads.size() + seaLanes.size() <= MOST, "A map may have 20,000 roads and sea lanes at most.");
    }

    boolean reaches(Site site) {
        return joined.contains(site);
    }

    boolean none() {
        return joined.isEmpty();
    }

    List<List<PlaceId>> roads() {
        return List.copyOf(roads.values());
    }

    List<List<PlaceId>> seaLanes() {
        return List.copyOf(seaLanes.values());
    }

    List<String> madePorts() {
        return madePorts.stream().map(Site::name).toList();
    }
}
