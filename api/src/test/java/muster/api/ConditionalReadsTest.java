package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import muster.testing.Client;
import muster.testing.Operations;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import muster.testing.Tour;
import muster.testing.Visit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every read of a game has an ETag, and gives 304 to a client that holds it. */
class ConditionalReadsTest {
    private final Client server = TestServer.shared().client;

    static List<Visit> reads() {
        var tour = Tour.shared();
        var reads =
                tour.visits.stream().filter(visit -> isRead(visit.operation())).toList();
        assertThat(reads)
                .map(Visit::operation)
                .hasSameElementsAs(tour.operations.all.stream()
                        .filter(ConditionalReadsTest::isRead)
                        .toList());
        return reads;
    }

    private static boolean isRead(Operations.Operation operation) {
        return operation.readsAGame() && !operation.streams();
    }

    private static HttpResponse<String> send(Visit read, String method, String... headers) {
        return read.send(method, HttpResponse.BodyHandlers.ofString(), headers);
    }

    private static String tag(HttpResponse<?> reply) {
        return reply.headers().firstValue("ETag").orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("reads")
    void eachFormOfAReadHasItsOwnTagWhichGives304(Visit read) {
        var types = read.operation().types().stream()
                .filter(type -> !type.matches("image/(jpeg|webp)"))
                .toList();
        var tags = new HashSet<String>();
        for (var type : types) {
            var whole = send(read, "GET", "Accept", type);
            var tag = tag(whole);
            assertThat(whole.statusCode()).isEqualTo(200);
            assertThat(tags.add(tag)).as("%s has its own tag", type).isTrue();

            for (var method : List.of("GET", "HEAD")) {
                var held = send(read, method, "Accept", type, "If-None-Match", "\"other\", W/" + tag);
                assertThat(held.statusCode()).as("%s of %s", method, type).isEqualTo(304);
                assertThat(held.body()).isEmpty();
                assertThat(tag(held)).isEqualTo(tag);
                for (var header : List.of("Cache-Control", "Vary")) {
                    assertThat(held.headers().allValues(header))
                            .isNotEmpty()
                            .isEqualTo(whole.headers().allValues(header));
                }

                var stale = send(read, method, "Accept", type, "If-None-Match", "\"other\"");
                assertThat(stale.statusCode()).isEqualTo(200);
                assertThat(stale.body()).isEqualTo(method.equals("GET") ? whole.body() : "");
                assertThat(tag(stale)).isEqualTo(tag);
            }
        }
        assertThat(read.operation().parameters("header")).containsOnlyOnce("If-None-Match");
        assertThat(read.operation().described().get("responses").has("304")).isTrue();
    }

    /** By route and media type. A refusal has no tag. */
    private static Map<String, Client.Reply> readAll(Remote war, String seat) {
        var replies = new TreeMap<String, Client.Reply>();
        for (var operation : Tour.shared().operations.all) {
            var rest = operation.path().replace("/v1/campaigns/{id}", "").replace("{seat}", seat);
            if (isRead(operation) && !rest.contains("{")) {
                operation.types().forEach(type -> replies.put(rest + " " + type, war.get(seat, rest, "Accept", type)));
            }
        }
        return replies;
    }

    /** The routes whose tags have changed. They must be those whose replies have. */
    private static List<String> changed(Map<String, Client.Reply> before, Map<String, Client.Reply> after) {
        return before.keySet().stream()
                .filter(route -> {
                    var was = before.get(route);
                    var is = after.get(route);
                    boolean changed = !was.header("ETag").equals(is.header("ETag"));
                    assertThat(changed)
                            .as(route)
                            .isEqualTo(!was.raw().body().equals(is.raw().body()));
                    return changed;
                })
                .toList();
    }

    @Test
    void aTagChangesWithItsReplyAndNeverWithABattleThatFogHides() {
        var war = server.small("fog:true");
        war.amend("{type:'move-army',army:'army-1-carthago',to:'cannae'}").ok();
        war.round("rome", TestCampaign.march("1-roma", "capua", "cannae"));
        var battle = war.battles().get(0);
        var outsider = readAll(war, "gauls");
        var fighter = readAll(war, "carthage");

        battle.send("rome", "{type:'roll',throw:'2d6',purpose:'Omens'}");
        battle.send("rome", "{type:'report-result',winner:'rome',losses:{carthage:2}}");

        assertThat(changed(outsider, readAll(war, "gauls"))).isEmpty();
        assertThat(changed(fighter, readAll(war, "carthage")))
                .contains("/battles text/csv", "/rolls application/json", "/todo application/json")
                .doesNotContain("/log application/json", "/pools text/csv");
    }

    @Test
    void aTagLetsNobodyPastARefusal() {
        var war = server.small("");

        assertThat(server.get(war.path() + "/log", null, "If-None-Match", "*").status())
                .isEqualTo(401);
        var refused = war.get("gauls", "/log?as=rome", "If-None-Match", "*");
        assertThat(refused.status()).isEqualTo(403);
        assertThat(refused.header("ETag")).isEmpty();
    }

    @Test
    void aLogThatGoesThroughAFileHasATagForAllOfItAndNoTimeStandsInForThat() {
        var war = server.small("");
        for (int i = 0; i < 40; i++) {
            war.send("rome", "{type:'note',text:'" + "é".repeat(4_000) + "'}");
        }
        var page = war.get("gauls", "/log");
        assertThat(page.raw().body()).hasSizeGreaterThan(256 << 10);
        assertThat(war.get("gauls", "/log", "If-None-Match", page.header("ETag"))
                        .status())
                .isEqualTo(304);

        war.send("rome", "{type:'note',text:'One more'}");

        var later = war.get(
                "gauls",
                "/log",
                "If-None-Match",
                page.header("ETag"),
                "If-Modified-Since",
                page.header("Last-Modified"));
        assertThat(later.ok().get("entries")).hasSize(42);
    }
}
