package muster.campaign.play.bots;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import muster.campaign.play.view.CampaignState;
import muster.campaign.state.map.Atlas;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** The map as one country's view shows it: what is hostile, and how to get there. */
final class Chart {
    /** A voyage takes a whole round, as two roads do, and is the riskier. */
    private static final int SEA_COST = 3;

    /** Where an army's way to a place begins, and how long it is in roads. */
    record Way(int length, List<PlaceId> route, boolean bySea) {}

    private final Map<PlaceId, CampaignState.PlaceView> places = new LinkedHashMap<>();
    private final Map<PlaceId, List<PlaceId>> byRoad;
    private final Map<PlaceId, List<PlaceId>> bySea;
    private final Map<PlaceId, Integer> enemies = new HashMap<>();
    private final Set<PlaceId> blockaded = new HashSet<>();
    private final Map<Seat, CampaignState.Stance> stances = new HashMap<>();
    private final Set<PlaceId> barred = new HashSet<>();
    private final int marchRoads;
    private final boolean claiming;

    Chart(CampaignState view) {
        Map<PlaceId, Integer> order = new HashMap<>();
        for (CampaignState.PlaceView place : view.places()) {
            places.put(place.id(), place);
            order.put(place.id(), order.size());
        }
        byRoad = Atlas.neighbours(view.roads(), order);
        bySea = Atlas.neighbours(view.seaLanes(), order);
        marchRoads = view.rules().marchRoads();
        claiming = view.rules().claims();
        view.countries().forEach(other -> stances.put(other.id(), requireNonNull(other.stance())));
        view.places().stream()
                .filter(place -> is(place.owner(), CampaignState.Stance.PEACE)
                        || is(place.owner(), CampaignState.Stance.FORBIDDEN))
                .forEach(place -> barred.add(place.id()));
        view.armies().stream()
                .filter(army -> is(army.country(), CampaignState.Stance.FORBIDDEN))
                .forEach(army -> barred.add(army.at()));
        view.armies().stream()
                .filter(army -> is(army.country(), CampaignState.Stance.HOSTILE))
                .forEach(army -> enemies.merge(
                        army.at(),
                        requireNonNullElse(army.strength(), view.rules().armySize()),
                        Integer::sum));
        view.fleets().stream()
                .filter(fleet -> is(fleet.country(), CampaignState.Stance.HOSTILE))
                .forEach(fleet -> blockaded.add(fleet.at()));
    }

    /** With the places that have no owner, where they can be claimed. */
    List<CampaignState.PlaceView> hostileCities() {
        return places.values().stream()
                .filter(place -> hostileCity(place.id()) || (claiming && place.owner() == null))
                .toList();
    }

    boolean hostileCity(PlaceId id) {
        return is(requireNonNull(places.get(id)).owner(), CampaignState.Stance.HOSTILE);
    }

    private boolean is(@Nullable Seat country, CampaignState.Stance stance) {
        return country != null && stances.get(country) == stance;
    }

    /** The hostile elements known to stand there. */
    int enemiesAt(PlaceId place) {
        return enemies.getOrDefault(place, 0);
    }

    /** The hostile elements that could reach the place in a round, or are there. */
    int threatTo(PlaceId place) {
        return waysFrom(place, false).entrySet().stream()
                .filter(way -> way.getValue().length() <= marchRoads)
                .mapToInt(way -> enemiesAt(way.getKey()))
                .sum();
    }

    /** Every place that can be reached without fighting on the way. Only the first step can be by sea. */
    Map<PlaceId, Way> waysFrom(PlaceId from, boolean withFleet) {
        Map<PlaceId, Way> ways = new LinkedHashMap<>(Map.of(from, new Way(0, List.of(), false)));
        spread(ways, List.of(from), from);
        if (withFleet) {
            List<PlaceId> landings = new ArrayList<>();
            for (PlaceId port : bySea.getOrDefault(from, List.of())) {
                Way voyage = new Way(blockaded.contains(port) ? 2 * SEA_COST : SEA_COST, List.of(port), true);
                if (improves(ways, port, voyage)) {
                    landings.add(port);
                }
            }
            spread(ways, landings, from);
        }
        return ways;
    }

    private void spread(Map<PlaceId, Way> ways, List<PlaceId> starts, PlaceId origin) {
        Deque<PlaceId> frontier = new ArrayDeque<>(starts);
        while (!frontier.isEmpty()) {
            PlaceId place = frontier.remove();
            Way way = requireNonNull(ways.get(place));
            if (!place.equals(origin) && (hostileCity(place) || enemiesAt(place) > 0)) {
                continue;
            }
            for (PlaceId next : byRoad.getOrDefault(place, List.of())) {
                List<PlaceId> route =
                        way.bySea() || way.route().size() == marchRoads ? way.route() : Frozen.plus(way.route(), next);
                if (improves(ways, next, new Way(way.length() + 1, route, way.bySea()))) {
                    frontier.add(next);
                }
            }
        }
    }

    private boolean improves(Map<PlaceId, Way> ways, PlaceId place, Way way) {
        Way known = ways.get(place);
        boolean better = !barred.contains(place) && (known == null || way.length() < known.length());
        if (better) {
            ways.put(place, way);
        }
        return better;
    }
}
