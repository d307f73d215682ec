package muster.api.cli;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import muster.api.http.Settings;
import muster.battle.Battle;
import muster.battle.clock.EndPhase;
import muster.battle.result.SettleByDice;
import muster.battle.rules.hiddenreserves.CallReserves;
import muster.battle.rules.hiddenreserves.HoldReserves;
import muster.battle.setup.Ready;
import muster.campaign.play.Campaigns;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.game.Action;
import muster.game.Command;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.desk.RaiseDispute;
import muster.game.desk.RuleOnDispute;
import muster.infra.commands.Commands;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;
import muster.infra.seats.Tokens;
import muster.infra.services.Services;
import muster.wire.Json;

/** Plays a Punic War some years in, through the same services that the routes use. */
final class Demo {
    private static final int YEARS = 3;

    private final Services services;
    private final GameCreator.Founded war;
    private final GameRef<Campaign> campaign;

    private Demo(Services services) {
        this.services = services;
        ObjectNode setup = Json.object().put("scenario", "punic-war").put("name", "The Second Punic War (demo)");
        this.war = services.creator.create(GameRef.CAMPAIGNS, setup);
        this.campaign = war.game().campaign();
    }

    /** Gives the lines that tell of it. */
    static List<String> create(Services services, String url) {
        Demo demo = new Demo(services);
        Optional<GameRef<Battle>> battle = demo.play();
        List<String> lines = new ArrayList<>(
                List.of("", "The demo campaign is /v1/campaigns/" + demo.campaign.id() + ", with a ruled dispute."));
        battle.ifPresent(underWay -> lines.add("A battle is under way at /v1/battles/" + underWay.id() + "."));
        lines.add("Each link opens a seat in the browser, and ends with its token:");
        demo.war
                .tokens()
                .forEach((seat, token) -> lines.add(String.format(
                        Locale.ROOT, "  %-10s %s", seat, Settings.link(url, demo.campaign, seat, token))));
        return lines;
    }

    private Optional<GameRef<Battle>> play() {
        Optional<GameRef<Battle>> underWay = Optional.empty();
        for (Campaign now = now(); underWay.isEmpty() && !Campaigns.KIND.over(now); now = now()) {
            Optional<Engagement> battle = now.battles().unsettled().stream().findFirst();
            if (battle.isEmpty()) {
                Seat country = Campaigns.KIND.awaited(now).get(0);
                sendExample(campaign, country, SubmitOrders.class);
            } else if (now.year() <= YEARS) {
                send(campaign.battle(battle.get().key()), Seat.UMPIRE, new SettleByDice());
            } else {
                underWay = Optional.of(begin(battle.get()));
            }
        }
        Seat plaintiff = now().active().get(0).id();
        send(
                campaign,
                plaintiff,
                new RaiseDispute(
                        8, "Were the last orders of the first spring written after the others had been seen?", null));
        send(
                campaign,
                Seat.UMPIRE,
                new RuleOnDispute(
                        1, false, "Each set was sealed. The log shows who could see it: its writer and I.", null));
        return underWay;
    }

    /** Both sides hold reserves, and the attacker has placed his first chit. */
    private GameRef<Battle> begin(Engagement engagement) {
        GameRef<Battle> battle = campaign.battle(engagement.key());
        for (Seat side : engagement.sides()) {
            sendExample(battle, side, HoldReserves.class);
            send(battle, side, new Ready());
        }
        send(battle, engagement.clash().attacker(), new EndPhase());
        sendExample(battle, engagement.clash().attacker(), CallReserves.class);
        return battle;
    }

    private Campaign now() {
        return services.store.history().head(campaign).play();
    }

    private <P> void sendExample(GameRef<P> game, Seat seat, Class<? extends Command> type) {
        game.kind().actions(services.store.history().head(game).play(), Sight.of(seat)).stream()
                .map(Action::example)
                .filter(type::isInstance)
                .findFirst()
                .ifPresent(example -> send(game, seat, example));
    }

    private void send(GameRef<?> game, Seat seat, Command command) {
        Caller caller =
                services.tokens.check(Tokens.hash(requireNonNull(war.tokens().get(seat))));
        services.commands.send(
                caller, game, new Commands.Sent((ObjectNode) game.clerk().wire().write(command), null, null, null));
    }
}
