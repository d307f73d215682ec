package muster.infra.store;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.infra.Failures;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Quoted;
import muster.testing.RemotePlayer;
import muster.testing.Snapshot;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class StoreTest {
    private static final String NOTE = "{type:'note',text:'Hello'}";

    private static final LocalServer SERVER = LocalServer.fresh();

    @AfterAll
    static void close() {
        SERVER.close();
    }

    @Test
    void sevenCountriesSendingAtOnceToTwoServersAllLandAndTheRoundResolvesOnce() throws Exception {
        var war = SERVER.campaign("{scenario:'punic-war'}");
        var countries = war.view("rome")
                .get("waitingFor")
                .valueStream()
                .map(JsonNode::asText)
                .toList();

        try (var other = SERVER.twin()) {
            for (var round : List.of("spring", "summer", "autumn")) {
                var numbers = LocalServer.atOnce(countries.stream()
                        .<Callable<Integer>>map(
                                country -> () -> (countries.indexOf(country) % 2 == 0 ? war : war.on(other))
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
        var wars = Stream.generate(() -> SERVER.small("").round("gauls", march("1-milan", "po", "capua")))
                .limit(3)
                .toList();
        var games = wars.stream()
                .flatMap(war -> Stream.of(war, war.battles().get(0)))
                .toList();
        var heads = games.stream().map(LocalGame::head).toList();
        int each = 15;

        try (var other = SERVER.twin()) {
            var senders = new ArrayList<Callable<Boolean>>();
            for (var game : games) {
                for (var sender : List.of(game, game.equals(games.get(0)) ? game.on(other) : game)) {
                    senders.add(() -> {
                        for (int i = 0; i < each; i++) {
                            sender.send("rome", NOTE);
                        }
                        return true;
                    });
                }
            }
            LocalServer.atOnce(senders);
        }

        assertThat(games.stream().map(LocalGame::head))
                .isEqualTo(heads.stream().map(head -> head + 2 * each).toList());
        for (var war : wars) {
            assertThat(war.rows("umpire", "battles").at("/0/head").asInt())
                    .isEqualTo(war.battles().get(0).head());
            assertThat(war.audit("umpire").get("ok").asBoolean()).isTrue();
        }
    }

    @Test
    void oneKeySentManyTimesAtOnceIsStoredOnce() throws Exception {
        var war = SERVER.small("");
        Callable<JsonNode> send = () -> war.attemptOnce("rome", NOTE, "once").ok();

        assertThat(Set.copyOf(LocalServer.atOnce(Collections.nCopies(8, send)))).hasSize(1);
        assertThat(war.head()).isEqualTo(2);
    }

    @Test
    void eventsAreReadableJsonbUnderStableNamesAndNothingStoredNamesAClass() {
        var war = SERVER.small("");
        var database = SERVER.services.database;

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
        SERVER.seeded(seed);
        var war = SERVER.small("rules:{storms:true,mobilisationCost:5},fog:" + (seed % 2 == 1));
        var player = new RemotePlayer(seed).weighing("submit-orders", 9);
        var seenThen = new HashMap<List<Object>, JsonNode>();
        var seats = List.copyOf(war.tokens().keySet());
        var campaign = war.ref().campaign();
        for (int step = 1; step <= 240; step++) {
            int head = war.head();
            player.step(war);
            var seat = seats.get(step % seats.size());
            var view = (ObjectNode) war.view(seat);
            // A move in a battle can change who is awaited, and an old view is of the moment just after its entry.
            var key = List.<Object>of(seat, view.get("at").asInt());
            if (war.head() > head) {
                seenThen.put(key, view.remove(List.of("head", "actions")));
            }
            if (step % 20 == 0) {
                var live = war.projections();
                booksAddUp(war, live);
                SERVER.services.store.rebuildProjections(campaign);
                assertThat(war.projections()).isEqualTo(live);
            }
        }
        war.sendExample("umpire", "resume");
        var history = SERVER.services.store.history();
        var rewinds = war.entriesWith("umpire", "Rewound");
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
        SERVER.services.database.update("delete from checkpoints where game = ?", war.id());
        try (var cold = SERVER.twin()) {
            seenThen.forEach((key, then) -> assertThat(
                            ((ObjectNode) war.on(cold).view((String) key.get(0), (Integer) key.get(1), null))
                                    .remove(List.of("head", "actions")))
                    .isEqualTo(then));
        }
        var audit = war.audit("umpire");
        assertThat(audit.get("ok").asBoolean()).as("%s", audit).isTrue();
    }

    private static void booksAddUp(LocalGame war, List<JsonNode> projections) {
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
        try (var first = LocalServer.fresh().seeded(5);
                var second = first.twin()) {
            var war = first.campaign("{scenario:'two-kingdoms',years:null}");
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

            var cold = war.on(second);
            assertThat(cold.view("umpire")).isEqualTo(war.view("umpire"));

            // A restore under a running server loses the volumes that the state in its memory refers to.
            try (var third = first.twin()) {
                var restored = war.on(third);
                var correction = "{type:'correct-result',battle:'" + battles.get(0)
                        + "',winner:'east',losses:{west:2},reason:'Miscounted.'}";
                restored.view("umpire");
                var whole = Snapshot.of(first.services.database.url());
                first.services.database.update("delete from checkpoints");
                first.services.database.update("delete from checkpoint_volumes");
                assertThatThrownBy(() -> restored.preview("umpire", correction)).matches(Failures::passing);
                restored.preview("umpire", correction);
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
            assertThat(cold.audit("umpire").get("verdict").asText()).isEqualTo("sound");
        }
    }
}
