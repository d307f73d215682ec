package muster.api.bench;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import muster.campaign.play.Campaigns;
import muster.campaign.play.bots.RandomOrders;
import muster.campaign.round.orders.SaveDraft;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.Clash;
import muster.campaign.state.Engagement;
import muster.campaign.state.Order;
import muster.game.Seat;
import muster.infra.store.GameRef;
import muster.wire.Json;

/** An endless war of the two kingdoms. Each drafts and sends random orders, and the defender wins every battle. */
final class CampaignScript extends Script {
    private final Rig rig;
    private final GameRef<Campaign> ref;
    private final Random random = new Random(1);

    CampaignScript(Rig rig) {
        super(rig.services.foundry.create(
                GameRef.CAMPAIGNS, Json.object().put("scenario", "two-kingdoms").putNull("years")));
        this.rig = rig;
        ref = founded.game().campaign();
    }

    @Override
    Optional<Move> next() {
        return Optional.of(moveIn(rig.services.store.history().head(ref).play()));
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
        for (int reached = 0; reached < head; ) {
            reached = rig.services.store.write(ref, sitting -> {
                for (int i = 0; i < 200 && sitting.campaign().game().head() < head; i++) {
                    store(sitting, moveIn(sitting.campaign().game().play()));
                }
                return sitting.campaign().game().head();
            });
        }
    }
}
