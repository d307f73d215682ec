package muster.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import muster.campaign.round.Sequence;
import muster.campaign.round.forces.ForceEvents;
import muster.campaign.round.orders.MarchStopped;
import muster.campaign.round.orders.Move;
import muster.campaign.round.orders.Movement;
import muster.campaign.state.Campaign;
import muster.campaign.state.Order;
import muster.campaign.state.map.PlaceId;
import muster.game.Addressed;
import muster.game.Game;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Step;
import muster.game.desk.Rewound;
import muster.game.form.Frozen;

/** An order as it was carried out, with the events that came of it or after it. */
public record GivenOrder(int entry, Seat country, Order order, List<Addressed> events) {
    private <E> Stream<E> told(Class<E> type) {
        return events.stream()
                .filter(one -> one.audience().includes(country))
                .map(Addressed::event)
                .filter(type::isInstance)
                .map(type::cast);
    }

    private List<PlaceId> went() {
        return order instanceof Move.Sail sail
                ? told(ForceEvents.FleetMoved.class)
                        .filter(moved -> moved.fleet().equals(sail.fleet()))
                        .map(ForceEvents.FleetMoved::to)
                        .toList()
                : told(ForceEvents.ArmyMoved.class)
                        .filter(moved -> order.forces().contains(moved.army()))
                        .map(ForceEvents.ArmyMoved::to)
                        .toList();
    }

    public boolean endedShort() {
        return order instanceof Move.March march
                ? !went().equals(march.route())
                : order instanceof Move.Sail sail && !went().equals(List.of(sail.to()));
    }

    public List<MarchStopped> stops() {
        return told(MarchStopped.class)
                .filter(stop -> Frozen.any(order.forces(), id -> id.equals(stop.army()) || id.equals(stop.fleet())))
                .toList();
    }

    public boolean lapsed() {
        return told(Movement.OrderLapsed.class)
                .anyMatch(
                        lapse -> lapse.order().equals(order) && !lapse.reason().isBlank());
    }

    /** Those that an entry carries out. */
    public static List<GivenOrder> in(Step<Campaign> written) {
        var given = new ArrayList<GivenOrder>();
        var events = written.entry().events();
        var play = written.before().play();
        for (int i = 0;
                i < events.size() && written.entry().eventsOf(Rewound.class).isEmpty();
                i++) {
            if (events.get(i).event() instanceof Movement.OrdersOpened opened) {
                var after = events.subList(i + 1, events.size()).stream()
                        .takeWhile(told -> !(told.event() instanceof Sequence.RoundStarted))
                        .toList();
                for (var country : opened.order()) {
                    play.orders()
                            .sealed()
                            .getOrDefault(country, List.of())
                            .forEach(order ->
                                    given.add(new GivenOrder(written.entry().n(), country, order, after)));
                }
            }
            if (events.get(i).event() instanceof PlayEvent<?>) {
                play = Game.<Campaign>ofPlay(events.get(i).event()).apply(play);
            }
        }
        return given;
    }

    /** Whether a step of a position says why an order fell short. */
    public static boolean givesACause(String step) {
        return step.matches("(?s).*(got no further than|An order lapsed|turned back|sank|was sunk).*");
    }
}
