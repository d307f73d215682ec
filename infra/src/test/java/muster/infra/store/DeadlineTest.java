package muster.infra.store;

import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import muster.infra.games.GameRef;
import muster.testing.LocalServer;
import muster.testing.Quoted;
import muster.testing.Soak;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

class DeadlineTest {
    private static final Duration TWO_DAYS = Duration.ofDays(2);

    private static void attend(LocalServer server) {
        for (int turns = 0; server.services.scheduler.tick(); turns++) {
            assertThat(turns).as("the deadline scheduler's turns").isLessThan(500);
        }
    }

    @Test
    void aDeadlineFiresExactlyOnceAcrossARestartAndWithTwoServers() throws Exception {
        var first = LocalServer.fresh();
        var war = first.small("deadlines:{orders:'PT48H'}");
        first.clock.advance(TWO_DAYS.minusSeconds(1));
        assertThat(first.services.scheduler.tick()).isFalse();
        first.close();
        first.clock.advance(Duration.ofDays(30));

        try (var one = first.twin();
                var other = first.twin()) {
            LocalServer.atOnce(Stream.of(one, other, one, other)
                    .<Callable<Boolean>>map(server -> server.services.scheduler::tick)
                    .toList());
            attend(one);

            assertThat(war.on(other).eventTypes("rome"))
                    .filteredOn("DeadlinePassed"::equals)
                    .hasSize(1);
            assertThat(Instant.parse(war.on(one).view("rome").get("deadline").asText()))
                    .isEqualTo(one.clock.instant().plus(TWO_DAYS));
        }
    }

    @Test
    void withEveryPlayerSilentWeeklyDeadlinesCarryItOnAcrossAClockChangeUntilItPauses() {
        try (var server = LocalServer.fresh()) {
            var war = server.campaign(
                    "{scenario:'punic-war',deadlines:{orders:'Wednesdays at 19:00, Europe/London',battles:'P1D'}}");
            var deadlines = new ArrayList<String>();

            for (var view = war.view("rome"); view.has("deadline"); view = war.view("rome")) {
                deadlines.add(view.get("deadline").asText());
                server.clock.advance(Duration.between(
                        server.clock.instant(),
                        Instant.parse(view.get("deadline").asText())));
                attend(server);
            }

            assertThat(deadlines).containsExactly("2027-03-24T19:00:00Z", "2027-03-31T18:00:00Z");
            assertThat(each(war.view("rome").get("countries"), "bot"))
                    .filteredOn("false"::equals)
                    .hasSize(1);
            assertThat(war.view("rome").get("paused").asBoolean()).isTrue();
            assertThat(war.audit("umpire").get("ok").asBoolean()).isTrue();
        }
    }

    @Test
    void sevenBotsPlayThePunicWarToItsEndAndItsArchiveVerifies() {
        var setup = TestCampaign.bundled("punic-war");
        if (!Soak.ON) {
            setup.put("years", 6);
        }
        setup.get("countries").forEach(country -> ((ObjectNode) country).put("bot", true));
        try (var server = LocalServer.fresh()) {
            var war = server.seeded(2).create(GameRef.CAMPAIGNS, setup);

            attend(server);

            var view = war.view("spectator");
            assertThat(view.get("stage").asText()).isEqualTo("ended");
            assertThat(view.get("year").asInt()).isEqualTo(Soak.ON ? 17 : 6);
            var audit = war.audit("spectator");
            assertThat(audit.get("ok").asBoolean()).as("%s", audit).isTrue();
            assertThat(audit.get("rollsChecked").asInt()).isGreaterThan(Soak.ON ? 1_000 : 200);
        }
    }

    @Test
    void withNoUmpireAndNoDeadlinesTheSchedulerHandsAVanishedPlayerToABot() {
        try (var server = LocalServer.fresh()) {
            var war = server.small("umpire:'none',years:1");
            Stream.of("rome", "carthage").forEach(seat -> war.send(seat, "{type:'submit-orders',orders:[]}"));
            var offered = Quoted.each(war.view("rome").get("actions").findParents("title"), "title");
            assertThat(offered).contains("Hand an absent player's country to a bot");
            war.send("rome", "{type:'propose',command:{type:'set-bot',country:'gauls',bot:true}}");
            war.send("carthage", "{type:'agree',proposal:1}");

            server.clock.advance(Duration.ofDays(7).minusSeconds(1));
            assertThat(server.services.scheduler.tick()).isFalse();
            server.clock.advance(Duration.ofSeconds(1));
            attend(server);

            assertThat(war.view("rome").get("round").asText()).isEqualTo("summer");
            war.send("rome", "{type:'propose',command:{type:'end-game',reason:'To open the log'}}");
            war.send("carthage", "{type:'agree',proposal:2}");
            var verdict = war.audit("rome");
            assertThat(verdict.get("verdict").asText()).as("%s", verdict).isEqualTo("sound");
        }
    }

    @Test
    void botsPlayOnOnceAClockThatWasAheadIsPutRightAndADeadlineCanBeSetAfresh() {
        var setup = TestCampaign.bundled("punic-war");
        setup.get("countries").forEach(country -> ((ObjectNode) country).put("bot", true));
        try (var server = LocalServer.fresh()) {
            server.clock.advance(Duration.ofDays(3_650));
            var bots = server.seeded(2).create(GameRef.CAMPAIGNS, setup);
            var humans = server.small("deadlines:{orders:'PT48H'}");
            server.clock.advance(Duration.ofDays(-3_650));
            int head = bots.head();
            assertThat(server.services.scheduler.tick()).isFalse();

            assertThat(server.services.clockRepair.run()).isOne();

            assertThat(server.services.scheduler.tick()).isTrue();
            assertThat(bots.head()).isGreaterThan(head);
            humans.send("umpire", "{type:'set-deadlines',orders:'PT48H'}");
            assertThat(humans.view("umpire").findValue("deadline").asText())
                    .isEqualTo(server.clock.instant().plus(TWO_DAYS).toString());
        }
    }
}
