package muster.rerun.campaign;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import muster.campaign.play.Campaigns;
import muster.campaign.round.battles.Openings;
import muster.campaign.round.forces.Naming;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.forces.Force;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.forces.Forces;
import muster.game.When;
import muster.rerun.KeptNames;
import muster.wire.Written;

/** What battles and forces were called in the earlier plays. */
final class FormerNames {
    private final KeptNames names;
    private final Map<ForceId, String> forceNames = new HashMap<>();

    FormerNames(KeptNames names) {
        this.names = names;
    }

    /** @param kept whether the entry comes before the first edit, so that its names are in use */
    void note(Written<Campaign> written, boolean stands, boolean kept) {
        int n = written.entry().n();
        BiConsumer<String, String> taken = (what, name) -> {
            if (kept) {
                names.take(what, name);
            }
        };
        for (Engagement battle : KeptBattles.openedBy(written)) {
            String what = Openings.meeting(battle.clash());
            names.note(
                    new When(battle.year(), battle.round().value(), null, null),
                    what,
                    battle.key().value(),
                    n,
                    stands);
            taken.accept(what, battle.key().value());
        }
        Forces before = written.before().play().forces();
        Campaign after = written.after().play();
        for (SubmitOrders.OrdersSealed sealed : written.entry().eventsOf(SubmitOrders.OrdersSealed.class)) {
            sealed.orders().stream()
                    .flatMap(order -> order.forces().stream())
                    .flatMap(id -> before.find(id).stream())
                    .forEach(force -> forceNames.put(force.id(), force.name()));
        }
        for (Force force : after.forces().all()) {
            if (force.id().value().contains(".e") && before.find(force.id()).isEmpty()) {
                Naming.numberIn(force.id()).ifPresent(number -> {
                    Stream.of(written.entry().when(), Campaigns.KIND.when(after))
                            .distinct()
                            .forEach(round -> names.note(round, number.getKey(), number.getValue(), n, stands));
                    taken.accept(number.getKey(), number.getValue());
                });
            }
        }
    }

    /** Of a force that was given an order. */
    String of(ForceId force) {
        return forceNames.getOrDefault(force, force.value());
    }
}
