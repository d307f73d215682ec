package muster.campaign.play.bots;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.campaign.play.view.CampaignState;
import muster.campaign.round.orders.Move;
import muster.campaign.state.Order;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;

/** One round's orders: guard the capital, take the weakest cities in reach, and mass the rest against the nearest. */
final class Plan {
    private final CampaignState view;
    private final Seat country;
    private final Chart chart;
    private final List<CampaignState.ArmyView> free;
    private final List<CampaignState.FleetView> fleets;
    private final Map<ForceId, Map<PlaceId, Chart.Way>> ways = new HashMap<>();
    private final List<Order> orders = new ArrayList<>();

    /** Standing armies are few, and would never fight if they waited for better odds. */
    private final boolean bold;

    Plan(CampaignState view, Seat country) {
        this.view = view;
        this.country = country;
        this.chart = new Chart(view);
        this.free = new ArrayList<>(view.armies().stream()
                .filter(army -> army.country().equals(country))
                .toList());
        this.fleets = new ArrayList<>(view.fleets().stream()
                .filter(fleet -> fleet.country().equals(country))
                .toList());
        this.bold = free.stream()
                .anyMatch(army -> requireNonNull(army.elements()).stream().anyMatch(element -> element.unit() != null));
        free.forEach(army ->
                ways.put(army.id(), chart.waysFrom(army.at(), fleetWith(army).isPresent())));
    }

    List<Order> orders() {
        guardTheCapital();
        relieve();
        List<CampaignState.PlaceView> targets = new ArrayList<>(chart.hostileCities());
        Set<PlaceId> refuges = refuges();
        targets.removeIf(city -> refuges.contains(city.id()));
        targets.sort(Comparator.comparing(this::defence));
        targets.forEach(city -> strike(city.id(), defence(city)));
        for (CampaignState.ArmyView army : List.copyOf(free)) {
            advance(army, targets);
        }
        return List.copyOf(orders);
    }

    /** A stand-in shouldn't put a club's members out of the game, so until only two are left it spares each one's last refuge. */
    private Set<PlaceId> refuges() {
        List<CampaignState.CountryView> playing = view.countries().stream()
                .filter(other -> !other.out() && !other.neutral())
                .toList();
        Set<PlaceId> refuges = new HashSet<>();
        for (CampaignState.CountryView other : playing) {
            List<PlaceId> cities = view.places().stream()
                    .filter(place -> other.id().equals(place.owner()))
                    .map(CampaignState.PlaceView::id)
                    .toList();
            // With two, since both could fall in one round.
            if (playing.size() > 2
                    && !view.systems().byId().containsKey("tributaries")
                    && !cities.isEmpty()
                    && cities.size() <= 2) {
                refuges.add(cities.stream()
                        .filter(city -> city.equals(other.capital()))
                        .findFirst()
                        .orElse(cities.get(0)));
            }
        }
        return refuges;
    }

    private int defence(CampaignState.PlaceView city) {
        int armies = chart.enemiesAt(city.id());
        return armies > 0 ? armies : city.garrison();
    }

    private void guardTheCapital() {
        PlaceId capital = view.countries().stream()
                .filter(own -> own.id().equals(country))
                .flatMap(own -> Stream.ofNullable(own.capital()))
                .findFirst()
                .orElseThrow();
        if (chart.hostileCity(capital) || chart.enemiesAt(capital) > 0) {
            strike(capital, Math.max(chart.enemiesAt(capital), view.rules().garrison()));
        } else if (chart.threatTo(capital) > 0 && (!bold || free.size() > 1)) {
            inReach(capital).stream().findFirst().ifPresent(guard -> send(guard, capital));
        }
    }

    private void relieve() {
        view.places().stream()
                .filter(place -> country.equals(place.owner()) && chart.enemiesAt(place.id()) > 0)
                .forEach(place -> strike(place.id(), chart.enemiesAt(place.id())));
    }

    /** Sends the nearest armies until they outnumber the defence by half, if those in reach at least outnumber it. */
    private void strike(PlaceId place, int defence) {
        List<CampaignState.ArmyView> near = inReach(place);
        if (near.stream().mapToInt(Plan::strength).sum() < defence + (bold ? 0 : 1)) {
            return;
        }
        int sent = 0;
        for (int i = 0; i < near.size() && 2 * sent <= 3 * defence; i++) {
            send(near.get(i), place);
            sent += strength(near.get(i));
        }
    }

    /** Toward the nearest hostile city, stopping short of a fight that no strike has chosen. */
    private void advance(CampaignState.ArmyView army, List<CampaignState.PlaceView> targets) {
        targets.stream()
                .flatMap(city -> way(army, city.id()).stream())
                .filter(way -> !way.route().isEmpty())
                .min(Comparator.comparing(Chart.Way::length))
                .map(way -> way.route().stream()
                        .takeWhile(place -> !chart.hostileCity(place) && chart.enemiesAt(place) == 0)
                        .toList())
                .filter(safe -> !safe.isEmpty())
                .ifPresent(safe -> send(army, safe.get(safe.size() - 1)));
    }

    /** The free armies that can be there this round, nearest first. */
    private List<CampaignState.ArmyView> inReach(PlaceId place) {
        return free.stream()
                .filter(army -> way(army, place)
                        .filter(way -> way.route().isEmpty()
                                || way.route().get(way.route().size() - 1).equals(place))
                        .isPresent())
                .sorted(Comparator.comparing(
                        army -> way(army, place).orElseThrow().length()))
                .toList();
    }

    private Optional<Chart.Way> way(CampaignState.ArmyView army, PlaceId place) {
        return Optional.ofNullable(requireNonNull(ways.get(army.id())).get(place))
                .filter(way -> !way.bySea() || fleetWith(army).isPresent());
    }

    private Optional<CampaignState.FleetView> fleetWith(CampaignState.ArmyView army) {
        return fleets.stream().filter(fleet -> fleet.at().equals(army.at())).findFirst();
    }

    private void send(CampaignState.ArmyView army, PlaceId place) {
        way(army, place).ifPresent(way -> {
            free.remove(army);
            if (way.bySea()) {
                CampaignState.FleetView fleet = fleetWith(army).orElseThrow();
                fleets.remove(fleet);
                orders.add(new Move.Sail(fleet.id(), way.route().get(0), army.id(), false));
            } else if (!way.route().isEmpty()) {
                orders.add(new Move.March(army.id(), way.route(), false));
            } else if (chart.hostileCity(place) || chart.enemiesAt(place) > 0) {
                orders.add(new Move.Assault(army.id(), false));
            }
        });
    }

    private static int strength(CampaignState.ArmyView army) {
        return requireNonNull(army.strength());
    }
}
