package muster.api;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import muster.game.Refusal;
import muster.infra.games.GameRef;
import muster.infra.reads.Feed;
import muster.infra.seats.Tokens;
import muster.testing.Edits;
import muster.testing.Listener;
import muster.testing.Quoted;
import muster.testing.Soak;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The timeout only turns a stream that never speaks into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class StreamTest {
    private static final String NOTE = "{type:'note',text:'Hello'}";

    private final TestServer server = TestServer.shared();

    @Test
    void aStreamDroppedAndResumedAmidWritesOnAnotherServerIsExactlyTheSeatsLog() throws Exception {
        var battle = server.client.battle("{scenario:'neerwinden'}");
        var heard = new ArrayList<JsonNode>();
        try (var other = server.twin()) {
            var writing = CompletableFuture.runAsync(() -> IntStream.range(0, 120)
                    .forEach(i -> battle.on(other.client)
                            .send(
                                    "french",
                                    i % 2 == 0 ? NOTE : "{type:'hold-reserves',area:'left',units:['maison']}")));
            while (heard.size() < 121) {
                try (var stream = new Listener(battle, "allies", "Last-Event-ID", String.valueOf(heard.size()))) {
                    for (int i = 0; i < 17 && heard.size() < 121; i++) {
                        heard.add(stream.next());
                    }
                }
            }
            writing.get();
        }

        assertThat(heard).isEqualTo(battle.log("allies"));
        assertThat(heard.toString()).doesNotContain("maison");
    }

    @Test
    void aStreamGetsThroughARerunsBurst() throws IOException {
        var war = server.client.small("years:30");
        IntStream.range(0, 2).forEach(round -> war.round());
        IntStream.range(0, 60).forEach(i -> war.send("rome", "{type:'save-draft',orders:[]}"));
        int head = war.head();
        var heard = new ArrayList<JsonNode>();
        try (var rome = new Listener(war, "rome", "Last-Event-ID", String.valueOf(head))) {
            war.send("umpire", Edits.rerun(Edits.byItself(Edits.ordersOf(war, "rome", 0))));
            for (int left = war.head() - head; left > 0; left--) {
                heard.add(rome.next());
            }
        }
        assertThat(heard).hasSizeGreaterThan(60).isEqualTo(war.log("rome").subList(head, war.head()));
    }

    @Test
    void aCampaignsStreamTellsOfTheSeatsOwnBattlesWithoutIds() throws IOException {
        var war = server.client.small("").round("gauls", march("1-milan", "po", "capua"));
        var battle = war.battles().get(0);
        try (var rome = new Listener(war, "rome", "Last-Event-ID", "4");
                var carthage = new Listener(war, "carthage", "Last-Event-ID", "4")) {
            assertThat(rome.next().get("head").asInt()).isEqualTo(1);

            battle.send("gauls", "{type:'ready'}");
            assertThat(rome.next())
                    .isEqualTo(Quoted.json(
                            "{battle:'" + battle.id() + "',head:2,stage:'setup',waitingFor:['rome','gauls']}"));

            war.send("rome", NOTE);
            assertThat(carthage.next().get("n").asInt()).isEqualTo(5);
        }
    }

    @Test
    void reassigningASeatEndsItsStream() throws IOException {
        var war = server.client.small("");
        try (var stream = new Listener(war, "rome")) {
            assertThat(stream.next().get("n").asInt()).isEqualTo(1);

            server.client
                    .call("POST", war.path() + "/seats/rome/token", war.tokens().get("umpire"), "")
                    .ok();

            assertThat(stream.next()).isNull();
        }
    }

    @Test
    void aReaderWhoReadsNothingHoldsNobodyUpAndMissesNothing() throws IOException {
        var war = server.client.small("");
        // Each entry holds its text three times, so these are more than the sockets' buffers take.
        int entries = Soak.ON ? 600 : 300;
        var longNote = "{type:'note',text:'" + "€".repeat(4_000) + "'}";
        try (var slow = new Listener(war, "rome");
                var quick = new Listener(war, "rome", "Last-Event-ID", "1")) {
            for (int n = 2; n <= entries; n++) {
                war.send("rome", longNote);
                assertThat(quick.next().get("n").asInt()).isEqualTo(n);
            }
            for (int n = 1; n <= entries; n++) {
                assertThat(slow.next().get("n").asInt()).isEqualTo(n);
            }
        }
    }

    /** A server feeds its own streams from memory, so it must notice by itself what another did to a token. */
    @Test
    void aTokenThatDiedOnAnotherServerHearsNothingMore() {
        try (var first = TestServer.fresh();
                var second = first.twin()) {
            var battle = first.client.battle("{scenario:'neerwinden'}");
            var side = battle.tokens().keySet().iterator().next();
            var game = GameRef.parse(GameRef.BATTLES, battle.id());
            var claimed = second.client
                    .call(
                            "POST",
                            battle.path() + "/seats/" + side + "/token",
                            battle.tokens().get(side),
                            "")
                    .ok()
                    .get("token")
                    .asText();
            var feed = first.services.feed(
                    first.services.tokens.check(Tokens.hash(battle.tokens().get(side))),
                    game,
                    new Feed.Place(2, null),
                    null);
            feed.next();
            first.services.notifier.follow(
                    game.root(), committed -> Optional.ofNullable(committed).ifPresent(feed::hear));
            battle.send(side, "{type:'note',text:'Heard.'}");
            assertThat(feed.atHand()).hasSize(1);

            second.client.get(battle.path(), claimed).ok();
            first.client
                    .call(
                            "POST",
                            battle.path() + "/commands",
                            claimed,
                            "{\"type\":\"note\",\"text\":\"Not heard.\",\"secret\":true}")
                    .ok();
            assertThat(feed.atHand()).isEmpty();
            assertThatThrownBy(feed::next).isInstanceOf(Refusal.class);
            assertThat(battle.attempt(side, "{type:'ready'}").problem()).isEqualTo("401 unknown-token");
        }
    }
}
