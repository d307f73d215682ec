package muster.campaign.orders;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import muster.campaign.Campaign;
import muster.campaign.Round;
import muster.campaign.Season.CampaignStage;
import muster.campaign.bots.Bot;
import muster.campaign.forces.Army;
import muster.campaign.forces.Fleet;
import muster.campaign.forces.Forces;
import muster.campaign.map.PlaceId;
import muster.campaign.view.CampaignViews;
import muster.game.Action;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Choice;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** Every order that a country's forces could take, as forms. */
public final class OrderForms {
    /** Past this, on a dense map, a form lists no routes and leaves them to be typed. */
    private static final int MOST_ROUTES = 300;

    private OrderForms() {}

    public static List<Action> offer(Campaign campaign, Seat country) {
        if (!campaign.season().is(CampaignStage.ORDERS)) {
            return List.of();
        }
        int year = campaign.year();
        Round round = campaign.season().round();
        List<Order> sensible = Bot.orders(CampaignViews.of(campaign, Sight.of(country)), country);
        List<Form> orders = forms(campaign, country);
        UnaryOperator<Form> narrow = form -> form.variants("orders/*", orders)
                .between(
                        "orders",
                        0,
                        orders.isEmpty()
                                ? 0
                                : campaign.forces().of(country).all().size())
                .only("year", year, campaign.charter().label(year))
                .only("round", round, round.toString());
        Action submit = Action.of("Send orders", narrow.apply(Form.of(new SubmitOrders(sensible, year, round))));
        return campaign.deadlines().orders() == null
                        || campaign.orders().sealed().containsKey(country)
                ? List.of(submit)
                : List.of(
                        submit, Action.of("Save a draft", narrow.apply(Form.of(new SaveDraft(sensible, year, round)))));
    }

    public static List<Form> forms(Campaign campaign, Seat country) {
        Forces own = campaign.forces().of(country);
        List<Form> forms = new ArrayList<>();
        for (Army army : own.armies()) {
            List<List<PlaceId>> routes = routes(campaign, army.at());
            if (!routes.isEmpty()) {
                Form march = Form.of(new Order.March(army.id(), routes.get(0), false))
                        .titled("March " + army.name())
                        .only("army", army.id(), army.name());
                forms.add(
                        routes.size() > MOST_ROUTES
                                ? march
                                : march.oneOf(
                                        "route",
                                        Choice.of(
                                                routes,
                                                route -> route,
                                                route -> route.stream()
                                                        .map(campaign::nameOf)
                                                        .collect(Collectors.joining(" → ")))));
            }
            Order assault = new Order.Assault(army.id(), false);
            if (Refusal.passes(() -> assault.check(campaign, country))) {
                forms.add(Form.of(assault)
                        .titled("Assault " + campaign.nameOf(army.at()))
                        .only("army", army.id(), army.name()));
            }
        }
        for (Fleet fleet : own.fleets()) {
            List<PlaceId> ports = campaign.atlas().bySea(fleet.at());
            if (!ports.isEmpty()) {
                forms.add(Form.of(new Order.Sail(fleet.id(), ports.get(0), null, false))
                        .titled("Sail " + fleet.name())
                        .only("fleet", fleet.id(), fleet.name())
                        .oneOf("to", Choice.of(ports, port -> port, campaign::nameOf))
                        .oneOf("army", Choice.of(own.armiesAt(fleet.at()), Army::id, Army::name)));
            }
        }
        return forms;
    }

    /** Shortest first, and none that doubles back. */
    public static List<List<PlaceId>> routes(Campaign campaign, PlaceId from) {
        List<List<PlaceId>> routes = new ArrayList<>();
        campaign.atlas().byRoad(from).forEach(next -> routes.add(List.of(next)));
        for (int i = 0;
                i < routes.size()
                        && routes.size() <= MOST_ROUTES
                        && routes.get(i).size() < campaign.rules().marchRoads();
                i++) {
            List<PlaceId> route = routes.get(i);
            for (PlaceId next : campaign.atlas().byRoad(route.get(route.size() - 1))) {
                if (!next.equals(from) && !route.contains(next)) {
                    routes.add(Frozen.plus(route, next));
                }
            }
        }
        return routes;
    }
}
