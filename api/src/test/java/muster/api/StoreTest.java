package muster.api;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.infra.commands.Commands;
import muster.infra.games.GameRef;
import muster.infra.seats.Tokens;
import muster.testing.Eventually;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.RemotePlayer;
import muster.testing.Snapshot;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoreTest {
    private static final String NOTE = "{type:'note',text:'Hello'}";

    @Test
    void sevenCountriesSendingAtOnceToTwoServersAllLandAndTheRoundResolvesOnce() throws Exception {
        var server = TestServer.shared();
        var war = server.client.campaign("{scenario:'punic-war'}");
        var countries = war.view("rome")
                .get("waitingFor")
                .valueStream()
                .map(JsonNode::asText)
                .toList();

        try (var other = server.twin()) {
            for (var round : List.of("spring", "summer", "autumn")) {
                var numbers = TestServer.atOnce(countries.stream()
                        .<Callable<Integer>>map(
                                country -> () -> (countries.indexOf(country) % 2 == 0 ? war : war.on(other.client))
                                        .send(country, "{type:'submit-orders',orders:[],round:'" + round + "'}")
                                        .get("n")
                                        .asInt())
                        .toList());
                assertThat(numbers).doesNotHaveDuplicates();
            }
        }

        assertThat(war.eventTypes("spectator"))
                .filteredOn("OrdersOpened"::equals)
                .hasSize(3);
        assertThat(each(war.log("spectator"), "n"))
                .isEqualTo(
                        IntStream.rangeClosed(1, 23).mapToObj(String::valueOf).toList());
    }

    /** Past the games' queues, so that one group can hold two commands that expect the same version of a game. */
    @Test
    void commandsThatAreCommittedTogetherAreEachStoredOnce() throws Exception {
        var server = TestServer.shared();
        var wars = Stream.generate(() -> server.client.small("").round("gauls", march("1-milan", "po", "capua")))
                .limit(3)
                .toList();
        var games = wars.stream()
                .flatMap(war -> Stream.of(war, war.battles().get(0)))
                .toList();
        var heads = games.stream().map(Remote::head).toList();
        int each = 15;

        try (var other = server.twin()) {
            var senders = new ArrayList<Callable<Boolean>>();
            for (var game : games) {
                var ref = wars.contains(game)
                        ? GameRef.parse(GameRef.CAMPAIGNS, game.id())
                        : GameRef.parse(GameRef.BATTLES, game.id());
                for (var services :
                        List.of(server.services, game.equals(games.get(0)) ? other.services : server.services)) {
                    var caller = services.tokens.check(Tokens.hash(game.tokens().get("rome")));
                    senders.add(() -> {
                        for (int i = 0; i < each; i++) {
                            services.commands.send(
                                    caller, ref, new Commands.Sent(Quoted.object(NOTE), null, null, null));
                        }
                        return true;
                    });
                }
            }
            TestServer.atOnce(senders);
        }

        assertThat(games.stream().map(Remote::head))
                .isEqualTo(heads.stream().map(head -> head + 2 * each).toList());
        for (var war : wars) {
            assertThat(war.rows("umpire", "battles").at("/0/head").asInt())
                    .isEqualTo(war.battles().get(0).head());
            assertThat(war.get("umpire", "/audit").ok().get("ok").asBoolean()).isTrue();
        }
    }

    @Test
    void oneKeySentManyTimesAtOnceIsStoredOnce() throws Exception {
        var war = TestServer.shared().client.small("");
        Callable<JsonNode> send =
                () -> war.attempt("rome", "", NOTE, "Idempotency-Key", "once").ok();

        assertThat(Set.copyOf(TestServer.atOnce(Collections.nCopies(8, send)))).hasSize(1);
        assertThat(war.head()).isEqualTo(2);
    }

    @Test
    void aProjectionThatFailsStoresNothingAndReportsFailure() {
        try (var server = TestServer.fresh()) {
            var war = server.client.small("").round("gauls", march("1-milan", "po", "capua"));
            var battle = war.battles().get(0);
            var result = "{type:'report-result',winner:'rome',losses:{gauls:4}}";
            long events = server.count("events");
            server.services.database.update("alter table recycling add constraint planted check (false)");

            assertThat(battle.attempt("umpire", "", result, "Idempotency-Key", "k")
                            .problem())
                    .isEqualTo("500 server-fault");
            assertThat(server.count("events")).isEqualTo(events);
            assertThat(battle.view("rome").get("stage").asText()).isEqualTo("setup");
            assertThat(war.rows("rome", "battles").at("/0/stage").asText()).isEqualTo("setup");

            server.services.database.update("alter table recycling drop constraint planted");
            assertThat(battle.attempt("umpire", "", result, "Idempotency-Key", "k")
                            .ok()
                            .get("n")
                            .asInt())
                    .isEqualTo(2);
        }
    }

    @Test
    void whileTheDatabaseIsAwayTheAnswerIs503AndThenItRecovers() throws SQLException {
        try (var server = TestServer.fresh()) {
            var war = server.client.small("");
            var name = server.services.database.url().jdbc().replaceAll(".*/", "");
            TestPostgres.administer("alter database " + name + " allow_connections false");
            TestPostgres.administer(
                    "select pg_terminate_backend(pid) from pg_stat_activity where datname = '" + name + "'");

            assertThat(war.attempt("rome", NOTE).problem()).isEqualTo("503 database-away");

            TestPostgres.administer("alter database " + name + " allow_connections true");
            Eventually.holds("it recovers", () -> {
                int status =
                        war.attempt("rome", "", NOTE, "Idempotency-Key", "k").status();
                assertThat(status).isIn(200, 503);
                return status == 200;
            });
            assertThat(war.head()).isEqualTo(2);
        }
    }

    @Test
    void eventsAreReadableJsonbUnderStableNamesAndNothingStoredNamesAClass() {
        var server = TestServer.shared();
        var war = server.client.small("");
        var database = server.services.database;

        assertThat(database.list(
                        "select payload ->> 'country' from events where game = ? and name = 'PoolOpened' and revision = '1' order by sequence",
                        row -> row.getString(1),
                        war.id()))
                .containsExactly("rome", "carthage", "gauls");
        assertThat(database.list("select events::text from events where game = ?", row -> row.getString(1), war.id()))
                .noneMatch(row -> Pattern.compile("(?i)axon|java\\.|muster\\.[a-z]")
                        .matcher(row)
                        .find());
    }

    static IntStream seeds() {
        return IntStream.range(3, 3 + Math.max(1, Integer.getInteger("games", 6) / 6));
    }

    /** In random play with rewinds, amendments and corrections, across battles and year ends. */
    @ParameterizedTest
    @MethodSource("seeds")
    void oldViewsHoldAndTheProjectionsEqualARebuild(int seed) {
        var server = TestServer.shared().seeded(seed);
        var war = server.client.small("rules:{storms:true,mobilisationCost:5},fog:" + (seed % 2 == 1));
        var player = new RemotePlayer(seed).weighing("submit-orders", 9);
        var seenThen = new HashMap<List<Object>, JsonNode>();
        var seats = List.copyOf(war.tokens().keySet());
        var campaign = GameRef.parse(GameRef.CAMPAIGNS, war.id());
        for (int step = 1; step <= 240; step++) {
            player.step(war);
            var seat = seats.get(step % seats.size());
            var view = (ObjectNode) war.view(seat);
            seenThen.put(List.of(seat, view.get("at")), view.remove(List.of("head", "actions")));
            if (step % 20 == 0) {
                var live = war.projections();
                booksAddUp(war, live);
                server.services.store.rebuildProjections(campaign);
                assertThat(war.projections()).isEqualTo(live);
            }
        }
        war.sendExample("umpire", "resume");
        var history = server.services.store.history();
        var rewinds = war.get("umpire", "/log?type=Rewound").ok().get("entries");
        rewinds.forEach(entry -> entry.findValues("to").stream()
                .limit(1)
                .forEach(to -> assertThat(
                                history.at(campaign, entry.get("n").asInt()).play())
                        .isEqualTo(history.at(campaign, to.asInt()).play())));
        assertThat(war.eventTypes("umpire")).contains("BattleSettled", "YearEnded", "Rewound");
        war.send("umpire", "{type:'rewind',to:1,reason:'From the top'}");
        assertThat(war.rows("umpire", "pools")).hasSize(3);
        assertThat(war.rows("umpire", "recycling")).isEmpty();
        assertThat(each(war.rows("umpire", "battles"), "annulled")).containsOnly("true");

        // With no cache and no checkpoint, the events alone give the same.
        server.services.database.update("delete from checkpoints where game = ?", war.id());
        try (var cold = server.twin()) {
            seenThen.forEach((key, then) -> assertThat(((ObjectNode) war.on(cold.client)
                                    .get((String) key.get(0), "?at=" + key.get(1))
                                    .ok())
                            .remove(List.of("head", "actions")))
                    .isEqualTo(then));
        }
        var audit = war.get("umpire", "/audit").ok();
        assertThat(audit.get("ok").asBoolean()).as("%s", audit).isTrue();
    }

    private static void booksAddUp(Remote war, List<JsonNode> projections) {
        var view = war.view("umpire");
        for (var row : projections.get(0)) {
            assertThat(row.get("opening").asInt()
                            + row.get("recycled").asInt()
                            + row.get("amended").asInt()
                            - row.get("spent").asInt())
                    .isEqualTo(row.get("balance").asInt());
            if (row.get("year").equals(view.get("year"))) {
                assertThat(Quoted.byId(view.get("countries"), row.get("country").asText())
                                .get("pool"))
                        .isEqualTo(row.get("balance"));
            }
            var battles = projections
                    .get(1)
                    .valueStream()
                    .filter(back -> back.get("year").equals(row.get("year"))
                            && back.get("country").equals(row.get("country")))
                    .toList();
            if (battles.stream().noneMatch(back -> back.has("correctedBy"))) {
                assertThat(battles.stream()
                                .mapToInt(back -> back.get("recycled").asInt())
                                .sum())
                        .isEqualTo(row.get("recycled").asInt());
            }
        }
    }

    /** A battle in every round fills two volumes. The twin has only the checkpoints to go on. */
    @Test
    void anOldBattleIsCorrectedAndRewoundOnAServerThatLeftItOnDisk() {
        try (var first = TestServer.fresh().seeded(5);
                var second = first.twin()) {
            var war = first.client.campaign("{scenario:'two-kingdoms',years:null}");
            var battles = new ArrayList<String>();
            while (war.head() < 300) {
                war.round(
                        "west",
                        "{type:'march',army:'army-" + (1 + battles.size() / 3) + "-westfield',route:['"
                                + (battles.size() % 3 == 0 ? "ford','" : "") + "eastfield']}");
                var battle = war.battles().get(0);
                battle.send("umpire", "{type:'report-result',winner:'east',losses:{west:1}}");
                battles.add(battle.id());
            }
            assertThat(first.count("checkpoint_volumes")).isEqualTo(2);

            var cold = war.on(second.client);
            assertThat(cold.view("umpire")).isEqualTo(war.view("umpire"));

            // A restore under a running server loses the volumes that the state in its memory refers to.
            try (var third = first.twin()) {
                var restored = war.on(third.client);
                var correction = "{type:'correct-result',battle:'" + battles.get(0)
                        + "',winner:'east',losses:{west:2},reason:'Miscounted.'}";
                restored.view("umpire");
                var whole = Snapshot.of(first.services.database.url());
                first.services.database.update("delete from checkpoints");
                first.services.database.update("delete from checkpoint_volumes");
                assertThat(restored.attempt("umpire", "?dryRun=true", correction)
                                .problem())
                        .isEqualTo("503 database-away");
                restored.attempt("umpire", "?dryRun=true", correction).ok();
                whole.restore();
            }

            for (var old : List.of(battles.get(0), battles.get(31), battles.get(32), battles.get(battles.size() - 1))) {
                cold.send(
                        "umpire",
                        "{type:'correct-result',battle:'" + old
                                + "',winner:'east',losses:{west:3},reason:'Miscounted.'}");
            }
            assertThat(cold.rows("umpire", "battles").valueStream().filter(row -> row.has("correctedBy")))
                    .hasSize(4);
            cold.send("umpire", "{type:'rewind',to:150,reason:'Back some years.'}");
            assertThat(cold.view("umpire")).isEqualTo(war.view("umpire"));
            assertThat(cold.get("umpire", "/audit").ok().get("verdict").asText())
                    .isEqualTo("sound");
        }
    }
}
