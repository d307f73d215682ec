package muster.api;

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
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Seat;
import muster.game.Sight;
import muster.infra.games.GameRef;
import muster.infra.reads.Feed;
import muster.infra.seats.Tokens;
import muster.infra.store.LogIndex;
import muster.infra.store.LogTerms;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.RemotePlayer;
import muster.testing.TestServer;
import muster.wire.Clerk;
import org.junit.jupiter.api.Test;

/** Reading logs that are longer than a block of the index, a batch of the store and a page in memory. */
class LongLogTest {
    private static final TestServer SERVER = TestServer.shared();
    private static final String LONG = "é".repeat(4_000);

    /** Without HTTP, which would take several times as long. */
    private static void store(Remote remote, int times, IntFunction<List<String>> seatsAndCommands) {
        var game = ref(remote);
        SERVER.services.store.write(game, transaction -> {
            for (int i = 0; i < times; i++) {
                var moves = seatsAndCommands.apply(i);
                for (int at = 0; at < moves.size(); at += 2) {
                    var seat = new Seat(moves.get(at));
                    transaction.submit(
                            game,
                            new Clerk.Request(
                                    seat,
                                    seat,
                                    game.clerk().wire().typedCommand(Quoted.object(moves.get(at + 1)), game.id())));
                }
            }
            return true;
        });
    }

    private static GameRef<?> ref(Remote game) {
        return GameRef.parse(GameRef.CAMPAIGNS, game.id());
    }

    private static List<Integer> numbers(JsonNode page) {
        return page.get("entries")
                .valueStream()
                .map(entry -> entry.get("n").asInt())
                .toList();
    }

    private static List<String> letter(String text) {
        return List.of("rome", "{type:'send-letter',to:['gauls'],text:'" + text + "'}");
    }

    @Test
    void aFilteredLogIsTheWholeLogLessWhatDoesNotPass() {
        var war = SERVER.seeded(7).client.small("fog:true");
        var player = new RemotePlayer(7).weighing("submit-orders", 9);
        var random = new Random(7);
        for (int stretch = 0; stretch < 3; stretch++) {
            player.play(war, 25);
            store(war, 90, i -> List.of(i % 30 == 0 ? "gauls" : "umpire", "{type:'note',text:'Hello'}"));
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
                            "type=" + type,
                                    entry -> entry.at("/command/type").asText().equals(type)
                                            || each(entry.get("events"), "type").contains(type),
                            "seat=" + sender,
                                    entry -> entry.get("seat").asText().equals(sender),
                            "year=" + year + "&round=" + round,
                                    entry -> during.test(entry.get("when"))
                                            || entry.get("events")
                                                    .valueStream()
                                                    .anyMatch(event -> event.get("type")
                                                                    .asText()
                                                                    .equals("RoundStarted")
                                                            && during.test(event))));
                    filters.keySet().removeIf(query -> random.nextBoolean());
                    int after = random.nextInt(30);
                    int limit = 1 + random.nextInt(150);
                    var passing = whole.stream()
                            .skip(after)
                            .filter(entry -> filters.values().stream().allMatch(filter -> filter.test(entry)))
                            .map(entry -> entry.get("n").asInt())
                            .toList();
                    var query = "/log?after=" + after + "&limit=" + limit
                            + filters.keySet().stream().map(part -> "&" + part).collect(Collectors.joining());
                    int size = Math.min(limit, passing.size());
                    assertThat(numbers(war.get(seat, query).ok())).as(query).isEqualTo(passing.subList(0, size));
                    assertThat(numbers(war.get(seat, query + "&before=9999").ok()))
                            .as(query)
                            .isEqualTo(passing.subList(passing.size() - size, passing.size()));
                }
            }
        }
    }

    @Test
    void theIndexLeadsASeatToNoEntryThatIsSecretFromItAndSurvivesARebuild() {
        var war = SERVER.client.small("");
        store(war, 300, i -> i % 140 == 0 ? letter("Hello") : List.of("umpire", "{type:'note',text:'Hello'}"));
        Function<String, List<Integer>> candidates = seat -> {
            var found = new ArrayList<Integer>();
            SERVER.services
                    .store
                    .index()
                    .search(
                            ref(war),
                            List.of(LogTerms.types(List.of("LetterSent", "send-letter"), Sight.of(new Seat(seat)))),
                            0,
                            301,
                            LogIndex.Direction.FORWARD,
                            found::addAll);
            return found;
        };

        assertThat(candidates.apply("gauls")).containsExactly(2, 142, 282);
        assertThat(candidates.apply("carthage")).isEmpty();
        assertThat(numbers(war.get("gauls", "/log?type=a%00b,LETTERSENT").ok())).containsExactly(2, 142, 282);

        SERVER.services.database.update("delete from log_index where game = ?", war.id());
        SERVER.services.store.rebuildProjections(ref(war));
        assertThat(candidates.apply("rome")).containsExactly(2, 142, 282);
    }

    @Test
    void aReaderHoldsNoConnectionWhileItFolds() {
        var war = SERVER.client.small("");
        store(war, 100, i -> letter(LONG));
        var read = new ArrayList<Integer>();

        // A transaction refuses to start on a thread that already has a connection.
        SERVER.services
                .store
                .history()
                .replay(
                        ref(war),
                        0,
                        written -> SERVER.services.database.transaction(
                                () -> read.add(written.entry().n())));

        assertThat(read).isEqualTo(IntStream.rangeClosed(1, 101).boxed().toList());
    }

    @Test
    void aLongPageIsWholeWhileAStreamsPageTheNewsAndADiffStopEarly() {
        var war = SERVER.client.small("");
        store(war, 200, i -> List.of("rome", "{type:'note',text:'" + LONG + "'}"));

        var page = war.get("gauls", "/log?limit=200&type=NoteWritten,nothing").ok();
        assertThat(page.get("entries"))
                .hasSize(200)
                .allMatch(entry -> entry.at("/events/0/text").asText().equals(LONG));
        assertThat(page.get("warnings")).hasSize(1);

        var feed = SERVER.services.feed(
                SERVER.services.tokens.check(Tokens.hash(war.tokens().get("gauls"))),
                ref(war),
                new Feed.Place(1, null),
                null);
        var pages =
                Stream.generate(feed::next).takeWhile(items -> !items.isEmpty()).toList();
        assertThat(pages).allMatch(items -> items.size() <= 5);
        assertThat(pages.stream().flatMap(List::stream).map(Feed.Item::n)).isEqualTo(numbers(page));

        var news = war.get("gauls", "/news?after=1&limit=1000").ok();
        var diff = war.get("gauls", "/diff?from=1").ok();
        assertThat(List.of(news.get("items").size(), diff.get("sentences").size()))
                .allMatch(size -> size > 120 && size <= 125);
        assertThat(news.at("/items/0/entry").asInt()).isEqualTo(201);
        assertThat(List.of(news, diff)).allMatch(reply -> reply.get("truncated").asBoolean());
    }

    @Test
    void newsThatWasReadBeforeFollowsLaterEntriesAndRewinds() {
        var war = SERVER.client.small("");
        store(war, 140, i -> letter("Hello"));
        Function<String, List<String>> entries =
                query -> each(war.get("gauls", "/news?" + query).ok().get("items"), "entry");

        assertThat(entries.apply("after=139")).containsExactly("141", "140");
        assertThat(entries.apply("after=126")).hasSize(15);
        assertThat(entries.apply("after=1&limit=2")).containsExactly("141", "140");
        assertThat(war.get("carthage", "/news?after=1").ok().get("items")).isEmpty();
        war.send("umpire", "{type:'rewind',to:128,reason:'Again'}");
        assertThat(entries.apply("after=126")).containsExactly("142", "128", "127");
    }

    @Test
    void takeBacksStoreAtMostTwoCheckpointsIn128EntriesAndStillReplay() {
        var war = SERVER.client.small("");
        var blank = (ObjectNode) war.view("rome");
        for (int i = 0; i < 135; i++) {
            store(war, 1, once -> List.of("rome", "{type:'submit-orders',orders:[]}", "rome", "{type:'take-back'}"));
        }

        assertThat(SERVER.services.database.list(
                        "select entry from checkpoints where game = ? order by entry", row -> row.getInt(1), war.id()))
                .containsExactly(128, 129, 256, 257);
        try (var cold = SERVER.twin()) {
            for (int at : List.of(271, 257, 255, 129, 127, 3)) {
                assertThat(war.on(cold.client).get("rome", "?at=" + at).ok().get("waitingFor"))
                        .isEqualTo(blank.get("waitingFor"));
                assertThat(war.on(cold.client)
                                .get("rome", "?at=" + (at - 1))
                                .ok()
                                .get("waitingFor"))
                        .hasSize(2);
            }
        }
    }

    @Test
    void aViewHasTheLastFiftyRulingsAndLeadsToTheRest() {
        var war = SERVER.client.small("");
        war.send("rome", "{type:'raise-dispute',entry:1,text:'The first raised, and the last ruled on'}");
        store(
                war,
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
                                ? war.get("gauls", "/rulings?before=" + page.get("rulingsBefore"))
                                        .ok()
                                : null)
                .map(page -> page.get("rulings"))
                .toList();

        assertThat(pages).map(JsonNode::size).containsExactly(50, 50, 11);
        assertThat(pages.get(0).at("/0/dispute/id").asInt()).isEqualTo(1);
        assertThat(pages.stream().flatMap(page -> page.findValues("id").stream()))
                .doesNotHaveDuplicates();
        assertThat(pages.toString()).doesNotContain("Hush");
        assertThat(war.get("umpire", "/rulings?before=5").ok().findValuesAsText("secretText"))
                .containsExactly("Hush", "Hush");
        assertThat(war.get("gauls", "/rulings?as=umpire").problem()).isEqualTo("403 not-opened");
    }
}
