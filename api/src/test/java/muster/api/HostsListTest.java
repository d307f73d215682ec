package muster.api;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.stream.Stream;
import muster.testing.Client;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

class HostsListTest {
    private static JsonNode list(TestServer server, String query) {
        return server.client.get("/v1/campaigns" + query, Client.HOST_KEY).ok().get("games");
    }

    @Test
    void itFiltersByStageAndSaysWhomEachGameAwaitsAsASpectatorWouldKnow() {
        try (var server = TestServer.fresh()) {
            var waiting = server.client.small("");
            waiting.send("rome", "{type:'submit-orders',orders:[]}");
            waiting.amend("{type:'rename',what:'campaign',name:'Italy'}").ok();
            Stream.of("", "fog:true")
                    .forEach(fields -> server.client.small(fields).round("gauls", march("1-milan", "po", "capua")));

            assertThat(list(server, "?stage=orders"))
                    .map(game -> game.get("name").asText() + game.get("waitingFor"))
                    .containsExactly("Italy[\"carthage\",\"gauls\"]");
            assertThat(list(server, "?stage=battles"))
                    .map(game -> game.get("waitingFor").toString())
                    .containsExactly("[]", "[\"rome\",\"gauls\"]");
            assertThat(list(server, "?stage=battles"))
                    .as("the names of those awaited, and of no others")
                    .map(game -> game.get("names").size())
                    .containsExactly(0, 2);
            assertThat(list(server, "?stage=ended")).isEmpty();
            assertThat(server.client
                            .get("/v1/campaigns?stage=over", Client.HOST_KEY)
                            .status())
                    .isEqualTo(400);
        }
    }

    @Test
    void itNamesThePlayersOfAGameWithNoUmpireAndOfNoOther() {
        try (var server = TestServer.fresh()) {
            server.client.small("");
            server.client.small("umpire:'none'").send("rome", "{type:'submit-orders',orders:[]}");

            assertThat(list(server, ""))
                    .map(game -> game.get("players").toString())
                    .containsExactly("[\"rome\",\"carthage\",\"gauls\"]", "[]");
            assertThat(list(server, "").get(0).get("names").has("rome")).isTrue();
        }
    }

    @Test
    void aDeletedGameIsHiddenAndStillAndComesBackWithItsWholeDeadline() {
        try (var server = TestServer.fresh()) {
            var war = server.client.small("deadlines:{orders:'P2D'}");
            war.send("rome", "{type:'submit-orders',orders:[]}");
            war.tokens().put("host", Client.HOST_KEY);
            assertThat(war.call("umpire", "DELETE", "", "").status()).isEqualTo(403);

            war.call("host", "DELETE", "", "").ok();
            server.clock.advance(Duration.ofDays(30));

            assertThat(server.services.scheduler.tick()).isFalse();
            assertThat(Stream.of(war.get("gauls", ""), war.attempt("rome", "{type:'note',text:'t'}")))
                    .map(Client.Reply::problem)
                    .containsOnly("410 game-deleted");
            assertThat(list(server, "")).isEmpty();
            assertThat(each(list(server, "?deleted=true"), "id")).containsExactly(war.id());

            war.call("host", "POST", "/restore", "").ok();

            assertThat(war.view("gauls").get("deadline").asText())
                    .isEqualTo(server.clock.instant().plus(Duration.ofDays(2)).toString());
            assertThat(war.get("umpire", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
            server.clock.advance(Duration.ofDays(2));
            assertThat(server.services.scheduler.tick()).isTrue();
        }
    }

    @Test
    void creatingAndPreviewingWarnOfALikelySlipAndThePresentSetupCanBePostedAgain() {
        var client = TestServer.shared().client;
        var created = client.call(
                        "POST",
                        "/v1/campaigns",
                        Client.HOST_KEY,
                        TestCampaign.smallSetup("roads:[]").toString())
                .ok();
        var war = client.small("");
        var preview = war.attempt(
                        "umpire",
                        "?dryRun=true",
                        "{type:'amend',reason:'r',change:{type:'add-place',place:{id:'malta',owner:'rome'}}}")
                .ok();

        assertThat(created.get("warnings").toString()).contains("no roads");
        assertThat(preview.get("warnings").toString()).contains("reaches malta");
        assertThat(client.create("campaigns", war.get("spectator", "/setup").ok())
                        .view("rome")
                        .get("places"))
                .isEqualTo(war.view("rome").get("places"));
    }
}
