package muster.api.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.function.BiFunction;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.Order;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Submission;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.wire.Json;

/**
 * A stored campaign whose first round waits only for the last country's orders.
 *
 * @param request those orders, to be sent over HTTP
 */
@SuppressWarnings("ArrayRecordComponent") // It is only sent, and never compared.
record PendingRound(GameCreator.Founded founded, Game<Campaign> game, Submission last, byte[] request) {
    /** Creates the campaign, and sends the orders of every country but the last. */
    static PendingRound of(
            BenchServer bench, HttpConnection line, ObjectNode setup, BiFunction<Campaign, Seat, List<Order>> planner)
            throws IOException {
        GameCreator.Founded war = bench.services.creator.create(GameRef.CAMPAIGNS, setup);
        GameRef<Campaign> ref = war.game().campaign();
        while (true) {
            Game<Campaign> game = bench.services.store.history().head(ref);
            List<Seat> awaited = ref.kind().awaited(game.play());
            Seat country = awaited.get(0);
            SubmitOrders orders = new SubmitOrders(planner.apply(game.play(), country), null, null);
            byte[] request = HttpConnection.request(
                    "POST " + Script.path(ref) + "/commands",
                    requireNonNull(war.tokens().get(country)),
                    Json.text(ref.clerk().wire().show(orders, ref.id())));
            if (awaited.size() == 1) {
                return new PendingRound(war, game, new Submission(country, country, orders, List.of()), request);
            }
            line.time(request);
        }
    }
}
