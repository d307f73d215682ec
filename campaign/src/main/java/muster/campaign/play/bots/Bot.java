package muster.campaign.play.bots;

import java.util.List;
import java.util.Optional;
import muster.campaign.play.view.CampaignState;
import muster.campaign.play.view.CampaignViews;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.Country;
import muster.campaign.state.Order;
import muster.campaign.state.OrderBook;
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
                    Command command = campaign.systems().stream()
                            .<Action>flatMap(system -> system.actions(campaign, country).stream())
                            .filter(Action::forBots)
                            .findFirst()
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
