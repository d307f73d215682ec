package muster.campaign.rules.orderofplay;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import muster.campaign.round.orders.Column;
import muster.campaign.round.orders.Move;
import muster.campaign.round.orders.Movement;
import muster.campaign.state.Campaign;
import muster.campaign.state.Order;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Secrets;
import muster.game.Die;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Frozen;

/** All armies take their first step together, and then their second. A voyage or an assault is a first step. */
final class Simultaneous {

    private final Movement movement;
    private final List<Seat> countries;
    private final List<Column> columns = new ArrayList<>();

    Simultaneous(Movement movement, List<Seat> countries) {
        this.movement = movement;
        this.countries = countries;
    }

    private Campaign campaign() {
        return movement.draft().play();
    }

    void carryOut() {
        List<Runnable> others = new ArrayList<>();
        for (Seat country : countries) {
            for (Order order : movement.ordersOf(country)) {
                if (!(order instanceof Move.March march)) {
                    others.add(() -> {
                        if (movement.begins(order, country)) {
                            ((Move) order).carryOut(movement, country);
                        }
                    });
                } else if (movement.begins(order, country)) {
                    columns.add(new Column(movement, march, country));
                }
            }
        }
        step(others);
        while (!marching().isEmpty()) {
            step(List.of());
        }
        // A house rule may have done away with an army between two of its steps.
        columns.forEach(column -> column.halt(column.obstacle()));
        countries.forEach(country -> movement.ordersOf(country).forEach(movement::finish));
    }

    private List<Column> marching() {
        return Frozen.without(columns, column -> column.next().isEmpty());
    }

    private void step(List<Runnable> others) {
        meetOnTheRoads();
        List<Movement.Arrival> arrivals = movement.together(() -> {
            others.forEach(Runnable::run);
            marching().forEach(Column::advance);
        });
        Set<ForceId> moving = arrivals.stream().map(Movement.Arrival::army).collect(Collectors.toSet());
        Comparator<Army> defenderFirst = Comparator.comparing(army -> claim(army, moving));
        // Whoever meets first attacks, so those with the best claim to defend come last.
        List<Movement.Arrival> attackersFirst = arrivals.stream()
                .filter(arrival -> stands(arrival.army()))
                .sorted(Comparator.comparing(arrival -> movement.army(arrival.army()), defenderFirst.reversed()))
                .toList();
        Map<Column, String> obstacles =
                marching().stream().collect(Collectors.toMap(column -> column, Column::obstacle));
        Set<ForceId> stopped = new HashSet<>();
        for (Movement.Arrival arrival : attackersFirst) {
            if (stands(arrival.army()) && movement.meet(arrival, defenderFirst)) {
                stopped.add(arrival.army());
            }
        }
        marching().stream()
                .filter(column -> column.army()
                        .filter(army -> stopped.contains(army.id()) || movement.fightsAt(army.country(), army.at()))
                        .isPresent())
                .forEach(column -> column.halt(requireNonNullElseGet(obstacles.get(column), column::obstacle)));
    }

    private boolean stands(ForceId army) {
        return campaign().forces().army(army).isPresent();
    }

    /** The lower, the better its claim to defend: a side that was there already, then the owner's, then the earlier in the order. */
    private int claim(Army army, Set<ForceId> moving) {
        Campaign campaign = campaign();
        if (campaign.forces().armiesAt(army.at()).stream()
                .anyMatch(other ->
                        !moving.contains(other.id()) && Diplomacy.friends(campaign, other.country(), army.country()))) {
            return -2;
        }
        return campaign.city(army.at())
                        .filter(city -> Diplomacy.friends(campaign, city.owner(), army.country()))
                        .isPresent()
                ? -1
                : countries.indexOf(army.country());
    }

    /** Enemies that would swap places meet in one of them. The army that is there stays, and defends. */
    private void meetOnTheRoads() {
        for (Column column : marching()) {
            List<Column> oncoming = column.next().isEmpty() ? List.of() : oncoming(column);
            if (!oncoming.isEmpty()) {
                Column other = oncoming.get(0);
                Army army = column.army().orElseThrow();
                String purpose = "where armies meet: " + campaign().nameOf(army.at()) + " on 1 to 3, and otherwise "
                        + campaign().nameOf(column.next().orElseThrow());
                boolean here = movement.draft()
                                .draw(
                                        purpose,
                                        Die.D6,
                                        Secrets.audience(
                                                campaign(),
                                                army.country(),
                                                other.army().orElseThrow().country()),
                                        Subject.of(Subject.Type.PLACE, army.at()),
                                        Subject.of(
                                                Subject.Type.PLACE,
                                                column.next().orElseThrow()))
                        <= 3;
                (here ? oncoming(other) : oncoming)
                        .forEach(staying -> staying.halt("An enemy was coming along the same road from "
                                + campaign().nameOf(staying.next().orElseThrow())
                                + ", and the die had it stand to meet him."));
            }
        }
    }

    private List<Column> oncoming(Column column) {
        Army army = column.army().orElseThrow();
        return Frozen.without(
                marching(),
                other -> !other.next().equals(Optional.of(army.at()))
                        || other.army()
                                .filter(enemy -> column.next().equals(Optional.of(enemy.at()))
                                        && Diplomacy.hostile(campaign(), army.country(), enemy.country()))
                                .isEmpty());
    }
}
