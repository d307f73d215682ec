package muster.campaign.state;

import java.util.List;
import muster.campaign.state.time.Round;
import muster.game.Seat;
import muster.game.form.Doc;

@Doc("The orders that a country once gave for a round that a rerun didn't reach.")
public record LaterOrders(Seat country, int year, Round round, List<Order> orders) {
    public boolean sameTurnAs(LaterOrders other) {
        return country.equals(other.country) && year == other.year && round.equals(other.round);
    }
}
