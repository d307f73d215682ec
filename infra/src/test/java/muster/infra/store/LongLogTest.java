package muster.infra.store;

import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Seat;
import muster.game.Sight;
import muster.infra.logs.Period;
import muster.infra.logs.Periods;
import muster.infra.logs.Search;
import muster.infra.news.NewsCursor;
import muster.infra.news.NewsReader;
import muster.infra.reads.LogFilter;
import muster.infra.reads.Reads;
import muster.testing.Attempt;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.RemotePlayer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Reading logs that are longer than a block of the index, a batch of the store and a page in memory. */
class LongLogTest {
    private static final LocalServer SERVER = LocalServer.fresh();
    private static final String LONG = "é".repeat(4_000);

    @AfterAll
    static void close() {
        SERVER.close();
    }

    private static List<Integer> numbers(List<JsonNode> entries) {
        return entries.stream().map(entry -> entry.get("n").asInt()).toList();
    }

    private static List<String> news(LocalGame game, String seat, int after, int limit) {
        return each(
                game.json(SERVER.services.news.read(game.caller(seat), game.ref(), after, limit, null))
                        .get("items"),
                "entry");
    }

    private static JsonNode rulings(LocalGame game, String seat, Integer before, Seat as) {
        return game.json(SERVER.services.reads.rulings(game.caller(seat), game.ref(), before, as));
    }

    private static List<String> letter(String text) {
        return List.of("rome", "{type:'send-letter',to:['gauls'],text:'" + text + "'}");
    }

    @Test
    void aLongCampaignsNewsDoesNotWaitForItsIndex() {
        var war = SERVER.small("");
        war.sendAll(600, i -> letter("t"));
        var after = NewsCursor.parse("after", "599");
        Supplier<NewsReader.NewsByEntry> news =
                () -> SERVER.services.news.byEntry(war.caller("gauls"), war.ref(), after, 100, null);

        assertThat(news.get().entries()).hasSize(2);
        assertThat(news.get().truncated()).isTrue();

        while (SERVER.services.store.indexWriter().workOffBacklog()) {}
        assertThat(news.get().truncated()).isFalse();
    }

    @Test
    void aFilteredLogIsTheWholeLogLessWhatDoesNotPass() {
        var war = SERVER.seeded(7).small("fog:true");
        var player = new RemotePlayer(7).weighing("submit-orders", 9);
        var random = new Random(7);
        for (int stretch = 0; stretch < 3; stretch++) {
            player.play(war, 25);
            war.sendAll(90, i -> List.of(i % 30 == 0 ? "gauls" : "umpire", "{type:'note',text:'Hello'}"));
            for (var seat : List.of("rome", "spectator", "umpire")) {
                var whole = war.log(seat);
                var all = war.log("umpire");
                for (int i = 0; i < 12; i++) {
                    var model = all.get(stretch * 115 + random.nextInt(25));
                    var type = random.nextBoolean()
                            ? model.at("/command/type").asText()
                            : model.at("/events/0/type").asText("note");
                    var sender = model.get("seat").asText();
                    int year = model.at("/when/year").asInt();
                    var round = model.at("/when/round").asText();
                    Predicate<JsonNode> during = when -> when.path("year").asInt() == year
                            && when.path("round").asText().equals(round);
                    Map<String, Predicate<JsonNode>> filters = new TreeMap<>(Map.of(
                            "type",
                                    entry -> entry.at("/command/type").asText().equals(type)
                                            || each(entry.get("events"), "type").contains(type),
                            "seat", entry -> entry.get("seat").asText().equals(sender),
                            "when",
                                    entry -> during.test(entry.get("when"))
                                            || entry.get("events")
                                                    .valueStream()
                                                    .anyMatch(event -> event.get("type")
                                                                    .asText()
                                                                    .equals("RoundStarted")
                                                            && during.test(event))));
                    filters.keySet().removeIf(name -> random.nextBoolean());
                    int after = random.nextInt(30);
                    int limit = 1 + random.nextInt(150);
                    var passing = whole.stream()
                            .skip(after)
                            .filter(entry -> filters.values().stream().allMatch(filter -> filter.test(entry)))
                            .map(entry -> entry.get("n").asInt())
                            .toList();
                    boolean timed = filters.containsKey("when");
                    var filter = new LogFilter(
                            timed ? year : null,
                            timed ? round : null,
                            null,
                            filters.containsKey("seat") ? new Seat(sender) : null,
                            filters.containsKey("type") ? List.of(type) : List.of());
                    int size = Math.min(limit, passing.size());
                    assertThat(numbers(war.log(seat, new Reads.Span(after, null, limit), null, filter)))
                            .as("%s after %d", filter, after)
                            .isEqualTo(passing.subList(0, size));
                    assertThat(numbers(war.log(seat, new Reads.Span(after, 9_999, limit), null, filter)))
                            .as("%s after %d", filter, after)
                            .isEqualTo(passing.subList(passing.size() - size, passing.size()));
                }
            }
        }
    }

    @Test
    void theIndexLeadsASeatToNoEntryThatIsSecretFromItAndSurvivesARebuild() {
        var war = SERVER.small("");
        war.sendAll(300, i -> i % 140 == 0 ? letter("Hello") : List.of("umpire", "{type:'note',text:'Hello'}"));
        Function<String, List<Integer>> candidates = seat -> {
            var found = new ArrayList<Integer>();
            SERVER.services
                    .store
                    .index()
                    .numbers(
                            Search.in(war.ref()).types(List.of("LetterSent", "send-letter"), Sight.of(new Seat(seat))),
                            0,
                            301,
                            found::addAll);
            return found;
        };

        assertThat(candidates.apply("gauls")).containsExactly(2, 142, 282);
        assertThat(candidates.apply("carthage")).isEmpty();
        assertThat(numbers(war.entriesWith("gauls", "a\0b", "LETTERSENT"))).containsExactly(2, 142, 282);

        SERVER.services.database.update(
                "delete from log_index_terms where id in (select id from log_index_heads where root = ?)", war.id());
        SERVER.services.store.rebuildProjections(war.ref());
        assertThat(candidates.apply("rome")).containsExactly(2, 142, 282);
    }

    @Test
    void indexingLeavesACheckpointBeforeEachYearFromWhichAnotherServerReadsTheSame() {
        var war = SERVER.small("").round().round().round().round().round().round();
        var store = SERVER.services.store;
        var periods = new Periods(
                store.index(),
                war.ref().campaign(),
                store.history().head(war.ref().campaign()));
        var starts =
                List.of(periods.get(2, null).first() - 1, periods.get(3, null).first() - 1);

        assertThat(SERVER.services.database.list(
                        "select entry from checkpoints where game = ? order by entry", row -> row.getInt(1), war.id()))
                .isEqualTo(starts);
        assertThat(periods.get(2, "autumn")).isEqualTo(new Period(starts.get(1) - 3, starts.get(1)));
        try (var other = SERVER.twin()) {
            var span = new Reads.Span(starts.get(0), null, 1_000);
            assertThat(war.on(other).log("rome", span, null, LogFilter.NONE))
                    .isEqualTo(war.log("rome").subList(starts.get(0), war.head()));
        }
    }

    /** Each step of the index starts where another server's ended, and no entry is noted twice or left out. */
    @Test
    void twoServersIndexOneGameAtOnce() throws Exception {
        var war = SERVER.small("");
        war.sendAll(600, i -> List.of("umpire", "{type:'note',text:'Hello'}"));
        try (var other = SERVER.twin()) {
            Function<LocalServer, Callable<List<Integer>>> search = server -> () -> {
                var found = new ArrayList<Integer>();
                server.services.store.index().search(Search.in(war.ref()).word("hello"), entry -> found.add(entry.n()));
                return found;
            };
            assertThat(LocalServer.atOnce(List.of(search.apply(SERVER), search.apply(other), search.apply(other))))
                    .containsOnly(IntStream.rangeClosed(2, 601).boxed().toList());
        }
    }

    @Test
    void aReaderHoldsNoConnectionWhileItFolds() {
        var war = SERVER.small("");
        war.sendAll(100, i -> letter(LONG));
        var read = new ArrayList<Integer>();

        // A transaction refuses to start on a thread that already has a connection.
        SERVER.services
                .store
                .history()
                .replay(
                        war.ref(),
                        0,
                        written -> SERVER.services.database.transaction(
                                () -> read.add(written.entry().n())));

        assertThat(read).isEqualTo(IntStream.rangeClosed(1, 101).boxed().toList());
    }

    @Test
    void newsThatWasReadBeforeFollowsLaterEntriesAndRewinds() {
        var war = SERVER.small("");
        war.sendAll(140, i -> letter("Hello"));
        assertThat(news(war, "gauls", 139, 100)).containsExactly("141", "140");
        assertThat(news(war, "gauls", 126, 100)).hasSize(15);
        assertThat(news(war, "gauls", 1, 2)).containsExactly("141", "140");
        assertThat(news(war, "carthage", 1, 100)).isEmpty();
        war.send("umpire", "{type:'rewind',to:128,reason:'Again'}");
        assertThat(news(war, "gauls", 126, 100)).containsExactly("142", "128", "127");
    }

    @Test
    void takeBacksStoreAtMostTwoCheckpointsIn128EntriesAndStillReplay() {
        var war = SERVER.small("");
        var blank = (ObjectNode) war.view("rome");
        for (int i = 0; i < 135; i++) {
            war.sendAll(1, once -> List.of("rome", "{type:'submit-orders',orders:[]}", "rome", "{type:'take-back'}"));
        }

        assertThat(SERVER.services.database.list(
                        "select entry from checkpoints where game = ? order by entry", row -> row.getInt(1), war.id()))
                .containsExactly(128, 129, 256, 257);
        try (var cold = SERVER.twin()) {
            for (int at : List.of(271, 257, 255, 129, 127, 3)) {
                assertThat(war.on(cold).view("rome", at, null).get("waitingFor"))
                        .isEqualTo(blank.get("waitingFor"));
                assertThat(war.on(cold).view("rome", at - 1, null).get("waitingFor"))
                        .hasSize(2);
            }
        }
    }

    @Test
    void aViewHasTheLastFiftyRulingsAndLeadsToTheRest() {
        var war = SERVER.small("");
        war.send("rome", "{type:'raise-dispute',entry:1,text:'The first raised, and the last ruled on'}");
        war.sendAll(
                110,
                i -> List.of(
                        "rome",
                        "{type:'raise-dispute',entry:1,text:'Why?',secretText:'Hush'}",
                        "umpire",
                        "{type:'rule-on-dispute',dispute:" + (i + 2) + ",upheld:false,text:'No',secretText:'Hush'}"));
        war.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:true,text:'Yes'}");

        var pages = Stream.iterate(
                        war.view("gauls"),
                        Objects::nonNull,
                        page -> page.has("rulingsBefore")
                                ? rulings(
                                        war, "gauls", page.get("rulingsBefore").asInt(), null)
                                : null)
                .map(page -> page.get("rulings"))
                .toList();

        assertThat(pages).map(JsonNode::size).containsExactly(50, 50, 11);
        assertThat(pages.get(0).at("/0/dispute/id").asInt()).isEqualTo(1);
        assertThat(pages.stream().flatMap(page -> page.findValues("id").stream()))
                .doesNotHaveDuplicates();
        assertThat(pages.toString()).doesNotContain("Hush");
        assertThat(rulings(war, "umpire", 5, null).findValuesAsText("secretText"))
                .containsExactly("Hush", "Hush");
        assertThat(Attempt.of(() -> rulings(war, "gauls", null, Seat.UMPIRE)).problem())
                .isEqualTo("NOT_YOURS not-opened");
    }
}
