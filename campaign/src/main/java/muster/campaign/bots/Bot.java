package muster.campaign.bots;

import java.util.List;
import java.util.Optional;
import muster.campaign.Campaign;
import muster.campaign.Country;
import muster.campaign.muster.Mobilise;
import muster.campaign.orders.Order;
import muster.campaign.orders.OrderBook;
import muster.campaign.orders.SubmitOrders;
import muster.campaign.view.CampaignState;
import muster.campaign.view.CampaignViews;
import muster.game.Action;
import muster.game.Command;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Submission;

/** Takes the turns of the countries that the server plays. All that it hands the planner is a seat's view. */
public final class Bot {
    private Bot() {}

    public static Optional<Submission> due(Campaign campaign) {
        return OrderBook.awaited(campaign).stream()
                .filter(Country::bot)
                .map(Country::id)
                .findFirst()
                .map(country -> {
                    Command command = Mobilise.offer(campaign, country)
                            .map(Action::example)
                            .orElseGet(() -> new SubmitOrders(
                                    orders(CampaignViews.of(campaign, Sight.of(country)), country), null, null));
                    return new Submission(country, Seat.BOT, command, List.of());
                });
    }

    public static List<Order> orders(CampaignState view, Seat country) {
        return new Plan(view, country).orders();
    }
}
