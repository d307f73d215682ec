package muster.api.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import muster.campaign.play.Campaigns;
import muster.campaign.play.bots.RandomOrders;
import muster.campaign.round.orders.Move;
import muster.campaign.round.orders.SaveDraft;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignQuestion;
import muster.campaign.state.Clash;
import muster.campaign.state.Engagement;
import muster.campaign.state.Order;
import muster.campaign.state.queries.Turns;
import muster.game.Game;
import muster.game.Seat;
import muster.infra.games.GameRef;
import muster.wire.Json;

/** An endless war, by default of the two kingdoms. Each drafts and sends random orders, and the defender wins every battle. */
final class CampaignScript extends Script {
    private final BenchServer bench;
    private final GameRef<Campaign> ref;
    private final Random random = new Random(1);

    CampaignScript(BenchServer bench) {
        this(bench, Json.object().put("scenario", "two-kingdoms"));
    }

    CampaignScript(BenchServer bench, ObjectNode setup) {
        super(bench.services.creator.create(GameRef.CAMPAIGNS, setup.deepCopy().putNull("years")));
        this.bench = bench;
        ref = founded.game().campaign();
    }

    @Override
    Optional<Move> next() {
        return Optional.of(moveIn(bench.services.store.history().head(ref).play()));
    }

    int year() {
        return bench.services.store.history().head(ref).play().year();
    }

    private Move moveIn(Campaign campaign) {
        for (Engagement battle : campaign.battles().unsettled()) {
            Clash clash = battle.clash();
            ObjectNode report = Json.object()
                    .put("type", "report-result")
                    .put("winner", clash.defender().value());
            report.putObject("losses").put(clash.attacker().value(), 1);
            return new Move(
                    ref.battle(battle.key()),
                    Seat.UMPIRE,
                    GameRef.BATTLES
                            .wire()
                            .submission(report, Seat.UMPIRE, Seat.UMPIRE)
                            .command());
        }
        for (CampaignQuestion question : Turns.questions(campaign)) {
            return new Move(ref, question.country(), question.forBots());
        }
        Seat country = Campaigns.KIND.awaited(campaign).get(0);
        List<Order> orders = RandomOrders.of(campaign, country, random);
        return new Move(
                ref,
                country,
                campaign.orders().drafts().containsKey(country)
                        ? new SubmitOrders(orders, null, null)
                        : new SaveDraft(orders, null, null));
    }

    @Override
    void playUpTo(int head) {
        playWhile(game -> game.head() < head);
    }

    /** Until so many years are over. */
    void playYears(int years) {
        playWhile(game -> game.play().year() <= years);
    }

    private void playWhile(Predicate<Game<Campaign>> more) {
        for (boolean going = true; going; ) {
            going = bench.services.store.write(ref, transaction -> {
                for (int i = 0; i < 200 && more.test(transaction.campaign().game()); i++) {
                    store(transaction, moveIn(transaction.campaign().game().play()));
                }
                return more.test(transaction.campaign().game());
            });
        }
    }
}
