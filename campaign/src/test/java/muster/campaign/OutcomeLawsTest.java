package muster.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import muster.campaign.round.orders.MarchStopped;
import muster.campaign.round.orders.Move;
import muster.campaign.round.orders.Routes;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.Order;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.Force;
import muster.campaign.state.queries.Turns;
import muster.game.Action;
import muster.game.Audience;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Subject;
import muster.game.form.Frozen;
import muster.testing.CampaignFigures;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.testing.TestWhy;
import org.junit.jupiter.api.Test;

/** Every order is carried out whole, or its country is told why not. {@code -Dgames=N} deepens it. */
class OutcomeLawsTest {
    private static final int GAMES = 3 * Integer.getInteger("games", 2);

    private static List<GivenOrder> orders(TestCampaign war) {
        return war.game.entries.stream()
                .flatMap(written -> GivenOrder.in(written).stream())
                .toList();
    }

    /** Random orders seldom pass the checks, so this marches every army as far as it may. */
    private static TestCampaign played(int seed, int rules) {
        var setup = RandomWars.setup(seed);
        if (seed % 2 == 0) {
            setup.withObjectProperty("systems").set("order-of-play", Quoted.object("{moves:'simultaneous'}"));
        }
        var war = TestCampaign.of(setup, seed, false, rules);
        var player = RandomWars.player(seed)
                .weighing("submit-orders", 1)
                .weighing("declare-war", 6)
                .weighing("rewind", 0)
                .weighing("pause", 0);
        player.play(war, 30, () -> {
            for (var country : Turns.awaited(war.play())) {
                var planned = Turns.asPlannedBy(war.play(), country.id());
                var orders = new ArrayList<Order>();
                for (var force : planned.forces().of(country.id()).all()) {
                    var open = Refusal.passing(
                            candidates(planned, force, player.random),
                            order -> Turns.check(planned, order, country.id()));
                    // The assault is last, and is seldom open.
                    var order = open.isEmpty()
                            ? null
                            : player.random.nextBoolean() ? open.get(open.size() - 1) : player.draws.oneOf(open);
                    if (order != null
                            && orders.stream()
                                    .allMatch(earlier -> Collections.disjoint(earlier.forces(), order.forces()))
                            && player.random.nextInt(4) > 0) {
                        orders.add(order);
                    }
                }
                player.example(war.game, country.id(), Action.of("", new SubmitOrders(orders, null, null)))
                        .sendTo(war);
            }
        });
        return war;
    }

    private static List<Order> candidates(Campaign campaign, Force force, Random random) {
        boolean sack = random.nextInt(3) == 0;
        if (force instanceof Army army) {
            return Stream.<Order>concat(
                            Routes.of(campaign, army).stream().map(route -> new Move.March(army.id(), route, sack)),
                            Stream.of(new Move.Assault(army.id(), sack)))
                    .toList();
        }
        var aboard = campaign.forces().of(force.country()).armiesAt(force.at()).stream()
                .map(Army::id)
                .findFirst()
                .orElse(null);
        return campaign.atlas().bySea(force.at()).stream()
                .<Order>map(to -> new Move.Sail(force.id(), to, random.nextBoolean() ? aboard : null, sack))
                .toList();
    }

    private static List<GivenOrder> unexplained(TestCampaign war) {
        return orders(war).stream()
                .filter(given -> given.cameToNothing() && given.stops().isEmpty() && !given.lapsed())
                .toList();
    }

    @Test
    void anOrderIsWholeOrHasOneStopOrALapse() {
        int stops = 0;
        for (int seed = 0; seed < GAMES; seed++) {
            var war = played(seed, Referee.RULES_VERSION);
            assertThat(unexplained(war)).as("seed %d", seed).isEmpty();
            for (var given : orders(war)) {
                assertThat(given.stops())
                        .as("seed %d: %s", seed, given)
                        .hasSizeLessThanOrEqualTo(given.endedShort() ? 1 : 0);
                stops += given.stops().size();
            }
            war.game.entries.stream()
                    .flatMap(written -> written.entry().events().stream())
                    .forEach(told -> {
                        if (told.event() instanceof MarchStopped stop) {
                            assertThat(told.audience()).isEqualTo(Audience.of(stop.country()));
                        }
                    });
        }
        assertThat(stops).isGreaterThan(GAMES);
    }

    /** The older rules are the planted fault: they break the law, and what they left out is worked out. */
    @Test
    void underTheOlderRulesAPositionStillSaysWhy() {
        int untold = 0;
        for (int seed = 0; seed < GAMES / 2; seed++) {
            var war = played(seed, 2);
            for (var given : Frozen.without(unexplained(war), one -> !one.endedShort())) {
                var of = Subject.of(Subject.Type.FORCE, given.order().forces().get(0));
                var steps = CampaignFigures.why(war)
                        .ask(given.country(), TestWhy.about("position", of), given.entry())
                        .steps();
                assertThat(steps)
                        .as("seed %d: %s", seed, given.order())
                        .anyMatch(step -> GivenOrder.givesACause(step.text()));
                untold++;
            }
        }
        assertThat(untold).isGreaterThan(GAMES / 2);
    }
}
