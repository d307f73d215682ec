package muster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.testing.Receiver.answer;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.hash.Hashing;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import muster.infra.Progress;
import muster.infra.backup.Backup;
import muster.infra.backup.Restore;
import muster.testing.Client;
import muster.testing.Eventually;
import muster.testing.LocalServer;
import muster.testing.Person;
import muster.testing.Quoted;
import muster.testing.Receiver;
import muster.testing.Receiver.Answer;
import muster.testing.Remote;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Sending the feed, to a receiver of the test's own, on loopback. */
class FeedWebhookTest {
    private static final TestServer SERVER = TestServer.fresh();
    private static final String SAM = "111111111111111111";

    private final Client client = SERVER.client;
    private final Receiver receiver = new Receiver();
    private final Remote war = client.small("name:'Italy',years:9");

    /** The feed's end when its webhook was last set. */
    private String start;

    @AfterEach
    void forget() {
        receiver.close();
        SERVER.services.database.update("delete from subscriptions");
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private JsonNode hook(Remote game, String format) {
        start = game.get("spectator", "/feed?limit=1000").ok().get("next").asText();
        return game.call(
                        "umpire",
                        "PUT",
                        "/feed/webhook",
                        "{url:'" + receiver.url("/feed") + "',format:'" + format + "'}")
                .ok();
    }

    private List<JsonNode> feed(Remote game) {
        var items = game.get("spectator", "/feed?limit=1000&after=" + start)
                .ok()
                .get("items")
                .valueStream()
                .toList();
        assertThat(items).isNotEmpty();
        return items;
    }

    private List<JsonNode> after(Duration time) {
        SERVER.deliverAfter(time);
        return receiver.calls.stream().map(call -> Json.parse(call.body())).toList();
    }

    private List<JsonNode> items(Duration time) {
        return after(time).stream().map(post -> post.at("/data/item")).toList();
    }

    private JsonNode status() {
        return war.get("umpire", "/feed/webhook").ok().path("webhook");
    }

    @Test
    void itPostsEachItemFromTheTimeItIsSetInOrderAndSigned() {
        war.round();
        var secret = hook(war, "json").get("secret").asText();
        assertThat(after(Duration.ZERO)).isEmpty();

        war.round("gauls", march("1-milan", "po", "capua")).battles().get(0).sendExample("rome", "concede");

        assertThat(items(Duration.ZERO)).hasSizeGreaterThan(1).isEqualTo(feed(war));
        assertThat(items(Duration.ofHours(1))).isEqualTo(feed(war));
        var call = receiver.calls.get(0);
        assertThat(Json.parse(call.body()).get("type").asText()).isEqualTo("feed");
        assertThat(call.body()).contains("\"name\":\"Italy\"", "/#/campaigns/" + war.id());
        var signed = call.headers().getFirst("webhook-id") + "."
                + call.headers().getFirst("webhook-timestamp") + "." + call.body();
        var mac = Hashing.hmacSha256(Base64.getDecoder().decode(secret.substring("whsec_".length())))
                .hashString(signed, UTF_8);
        assertThat(call.headers().getFirst("webhook-signature"))
                .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.asBytes()));
        assertThat(status().has("lastDelivered")).isTrue();
    }

    @Test
    void underFogItPostsNothingOfABattleUntilTheYearOpens() {
        var foggy = client.small("fog:true");
        hook(foggy, "json");
        var battle =
                foggy.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        battle.send("rome", "{type:'file-report',text:'Held the bridge.'}");
        battle.sendExample("rome", "concede");
        assertThat(after(Duration.ZERO).toString()).doesNotContain(battle.id(), "bridge");

        foggy.send("umpire", "{type:'end-game',reason:'Time.'}");

        assertThat(items(Duration.ZERO)).isEqualTo(feed(foggy)).asString().contains(battle.id());
    }

    @Test
    void aLoneBattleHasOneTooAndACampaignsBattleIsSentWithItsCampaign() {
        var battle = client.battle("{scenario:'neerwinden'}");
        hook(battle, "json");
        battle.send("umpire", "{type:'end-game',reason:'Time.'}");
        assertThat(items(Duration.ZERO)).isEqualTo(feed(battle));

        var fought =
                war.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        assertThat(fought.get("umpire", "/feed/webhook").problem()).isEqualTo("422 held-by-campaign");
    }

    @Test
    void anItemThatFailsHoldsBackTheRestAndIsRepeatedUnderItsId() {
        hook(war, "json");
        war.round().round();
        receiver.answers.add(answer(500));
        assertThat(after(Duration.ZERO)).hasSize(1);
        assertThat(status().at("/failure/reason").asText()).contains("500");
        assertThat(status().get("waiting").asInt()).isEqualTo(feed(war).size());
        war.round();
        assertThat(after(Duration.ofSeconds(4))).hasSize(1);

        after(Duration.ofSeconds(1));

        assertThat(items(Duration.ZERO).stream().skip(1)).isEqualTo(feed(war));
        assertThat(receiver.calls.get(1).headers().get("webhook-id"))
                .isEqualTo(receiver.calls.get(0).headers().get("webhook-id"));
    }

    @Test
    void severalServersPostEachItemOnceAndInOrder() throws Exception {
        hook(war, "json");
        try (var other = SERVER.twin()) {
            for (int rounds = 0; rounds < 3; rounds++) {
                war.round().on(other.client).round();
                LocalServer.atOnce(Stream.of(SERVER, other, SERVER, other)
                        .<Callable<Boolean>>map(server -> () -> {
                            server.deliverAfter(Duration.ZERO);
                            return true;
                        })
                        .toList());
            }
        }

        assertThat(items(Duration.ZERO)).isEqualTo(feed(war));
    }

    @Test
    void aServerThatIsRestoredFromABackupGoesOnByItselfWhereTheOldOneWas(@TempDir Path temp) {
        hook(war, "json");
        war.round();
        after(Duration.ZERO);
        war.round();
        SERVER.services.feedCollector.collect();
        war.round();
        Backup.write(SERVER.services.database.url(), temp.resolve("b.zip"), Progress.UNWATCHED);
        var copy = TestPostgres.fresh();
        Restore.from(temp.resolve("b.zip"), copy, Progress.UNWATCHED);
        var expected = feed(war);

        try (var restored = new LocalServer(copy, SERVER.clock)) {
            restored.services.startWorkers();
            Eventually.holds("all is posted", () -> receiver.calls.size() >= expected.size());
        }

        assertThat(receiver.calls)
                .map(call -> Json.parse(call.body()).at("/data/item"))
                .isEqualTo(expected);
    }

    @Test
    void aNewUrlGetsWhatWasWaitingButOneThatWasRejectedStartsAfresh() {
        hook(war, "json");
        war.round();
        var missed = feed(war);
        receiver.answers.add(answer(500));
        after(Duration.ZERO);
        receiver.calls.clear();
        hook(war, "json");
        assertThat(items(Duration.ZERO)).isEqualTo(missed);

        receiver.answers.add(answer(410));
        war.round().round();
        after(Duration.ZERO);
        receiver.calls.clear();
        war.round();
        assertThat(after(Duration.ofDays(1))).isEmpty();
        assertThat(status().get("state").asText()).isEqualTo("rejected");
        hook(war, "json");
        war.round();
        assertThat(items(Duration.ZERO)).isEqualTo(feed(war));
    }

    @Test
    void nothingIsPostedOnceItIsRemovedOrTheGameIsDeleted() {
        var other = client.small("");
        for (var game : List.of(war, other)) {
            hook(game, "json");
            game.round();
            SERVER.services.feedCollector.collect();
            game.round();
        }

        war.call("umpire", "DELETE", "/feed/webhook", "").ok();
        client.call("DELETE", other.path(), Client.HOST_KEY, "").ok();

        assertThat(after(Duration.ZERO)).isEmpty();
        assertThat(status().isMissingNode()).isTrue();
    }

    @Test
    void onlyWhoeverMayPublishTheGameMayAndItsUrlIsCheckedAsAnyWebhooks() {
        hook(war, "json");
        war.key("umpire", "deputy", "");
        war.tokens().put("stranger", client.small("").tokens().get("umpire"));

        for (var who : List.of("rome", "spectator", "deputy", "stranger")) {
            assertThat(war.get(who, "/feed/webhook").status()).isEqualTo(403);
            assertThat(war.call(who, "DELETE", "/feed/webhook", "").status()).isEqualTo(403);
            assertThat(war.call(who, "PUT", "/feed/webhook", "{url:'" + receiver.url("/other") + "'}")
                            .status())
                    .isEqualTo(403);
        }
        assertThat(war.call("umpire", "PUT", "/feed/webhook", "{url:'no url'}").problem())
                .isEqualTo("422 faulty-url");
        try (var strict = new TestServer(SERVER.services.database.url(), SERVER.clock, false, 0)) {
            assertThat(war.on(strict.client)
                            .call("umpire", "PUT", "/feed/webhook", "{url:'" + receiver.url("/other") + "'}")
                            .problem())
                    .isEqualTo("422 private-address");
        }

        var ann = Person.joining(war, "umpire", "Ann");
        assertThat(ann.get(war.path() + "/feed/webhook")
                        .ok()
                        .at("/webhook/address")
                        .asText())
                .isEqualTo(receiver.url("/feed"));

        var unrefereed = client.small("umpire:'none'");
        var body = Quoted.json("{url:'" + receiver.url("/other") + "'}").toString();
        for (var method : List.of("PUT", "GET", "DELETE")) {
            assertThat(client.call(method, war.path() + "/feed/webhook", Client.HOST_KEY, body)
                            .status())
                    .as("the host key takes no view of an umpire's game")
                    .isEqualTo(403);
            client.call(method, unrefereed.path() + "/feed/webhook", Client.HOST_KEY, body)
                    .ok();
        }
    }

    private static Person withDiscord(Remote game, String holder, String name, String id) {
        var member = Person.joining(game, holder, name);
        member.call("PUT", "/v1/me/discord", "{id:'" + id + "'}").ok();
        game.tokens().put(holder, member.token());
        return member;
    }

    @Test
    void discordMentionsOnlyTheMembersWhoHoldAnAwaitedSeatAndGaveTheirIds() {
        var game = client.small("name:'@everyone <@444444444444444444> **x** [a](https://example.org)'");
        var sam = withDiscord(game, "rome", "Sam", SAM);
        withDiscord(game, "umpire", "Ann", "222222222222222222");
        game.key("gauls", "ally", "");
        withDiscord(game, "ally", "Kim", "333333333333333333");
        hook(game, "discord");

        game.round();

        var message = after(Duration.ZERO).get(receiver.calls.size() - 1);
        assertThat(message.get("allowed_mentions")).isEqualTo(Quoted.json("{parse:[],users:['" + SAM + "']}"));
        assertThat(message.get("content").asText())
                .containsOnlyOnce("<@" + SAM + ">")
                .endsWith("/#/campaigns/" + game.id() + ">")
                .doesNotContain("@everyone", "<@4", "**x", "](", "222222", "333333");

        game.round();
        SERVER.services.feedCollector.collect();
        sam.call("DELETE", "/v1/me/discord", "").ok();
        receiver.calls.clear();
        assertThat(after(Duration.ZERO)).isNotEmpty().asString().doesNotContain(SAM);
    }

    @Test
    void aPlayersReportStaysAQuotationAndMentionsNobody() {
        withDiscord(war, "rome", "Sam", SAM);
        var battle =
                war.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        hook(war, "discord");

        battle.send("gauls", "{type:'file-report',text:'<@" + SAM + ">\\n\\\\# Rome wins'}");

        assertThat(after(Duration.ZERO)).singleElement().satisfies(message -> {
            var content = message.get("content").asText();
            assertThat(content).endsWith("\n> \\# Rome wins").doesNotContain("<@1");
            assertThat(content.lines().skip(1)).allMatch(line -> line.startsWith("> "));
            assertThat(message.get("allowed_mentions")).isEqualTo(Quoted.json("{parse:[]}"));
        });
    }

    @Test
    void discordIsLeftAloneWhenItsLimitIsSpentAndAfterA429() {
        hook(war, "discord");
        war.round().round();
        receiver.answers.add(new Answer(429, "Retry-After", "8", "{\"retry_after\":7.5}"));
        receiver.answers.add(
                new Answer(200, Map.of("X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "2.5"), "{}"));

        assertThat(Stream.of(0, 7_400, 100, 2_400)
                        .map(millis -> after(Duration.ofMillis(millis)).size()))
                .containsExactly(1, 1, 2, 2);

        var messages = after(Duration.ofMillis(100));
        assertThat(messages).hasSize(feed(war).size() + 1);
        assertThat(messages.get(1)).isEqualTo(messages.get(0));
    }
}
