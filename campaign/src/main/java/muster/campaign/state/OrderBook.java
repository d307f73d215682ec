package muster.campaign.state;

import java.util.List;
import java.util.SortedMap;
import java.util.stream.Collectors;
import muster.campaign.state.forces.ForceId;
import muster.game.Seat;
import muster.game.form.Frozen;

/**
 * This round's orders.
 *
 * @param overdue the countries that were silent when the deadline passed
 */
public record OrderBook(SortedMap<Seat, List<Order>> sealed, SortedMap<Seat, List<Order>> drafts, List<Seat> overdue) {
    public static final OrderBook EMPTY = new OrderBook(Frozen.noMap(), Frozen.noMap(), List.of());

    public static List<Country> awaited(Campaign campaign) {
        return campaign.ordersOpen()
                ? Frozen.without(
                        campaign.active(), country -> campaign.orders().sealed.containsKey(country.id()))
                : List.of();
    }

    /** Whether the order that moved this army said to sack. */
    public boolean saidSack(Seat country, ForceId army) {
        return sealed.getOrDefault(country, List.of()).stream()
                .anyMatch(order -> order.sack() && order.forces().contains(army));
    }

    public OrderBook withOverdue(List<Seat> silent) {
        return new OrderBook(sealed, drafts, silent);
    }

    public static String describe(List<Order> orders, Campaign campaign) {
        return orders.isEmpty()
                ? "all forces hold."
                : orders.stream().map(order -> order.describe(campaign)).collect(Collectors.joining("; ")) + ".";
    }
}
