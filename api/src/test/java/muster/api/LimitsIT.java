package muster.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.testing.Excesses.proposal;
import static muster.testing.Excesses.setRules;
import static muster.testing.Excesses.tables;
import static muster.testing.Excesses.times;
import static muster.testing.Excesses.world;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import muster.testing.Client;
import muster.testing.Eventually;
import muster.testing.Jar;
import muster.testing.Photos;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.testing.Workbooks;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The largest that is allowed, and what is past it, against the real jar in a 256 MB heap with its default flags. */
class LimitsIT {
    @TempDir
    static Path temp;

    private static Jar jar;

    @BeforeAll
    static void serve() throws Exception {
        jar = Jar.onTestPostgres(temp);
    }

    @AfterAll
    static void stillServesAndHasLoggedNoFault() throws IOException {
        try (var running = jar) {
            assertThat(running.client.get("/health", null).status()).isEqualTo(200);
            assertThat(running.output()).doesNotContain("OutOfMemory", " ERROR ");
        }
    }

    private static ObjectNode armies(int units) {
        var setup = Quoted.object("{sides:[{id:'red'},{id:'blue'}],rules:{'hidden-reserves':{}}}");
        setup.get("sides")
                .forEach(side -> IntStream.range(0, units)
                        .forEach(index -> ((ObjectNode) side)
                                .withArrayProperty("units")
                                .addObject()
                                .put("id", "u" + index)
                                .put("arm", "infantry")));
        return setup;
    }

    private static Client.Reply create(String games, Object body) {
        return jar.client.call("POST", "/v1/" + games, Client.HOST_KEY, body.toString());
    }

    /** Without the check against the description, which would take longer than the server does. */
    private static int status(Remote game, String seat, String rest) {
        return Client.send(
                        jar.client
                                .request(game.path() + rest, game.tokens().get(seat))
                                .build(),
                        HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    @Test
    @Tag("soak")
    void theLargestGamesAreMadeViewedAndVerified() throws Exception {
        var war = Remote.of(jar.client, create("campaigns", world(64, 2_000, 2)).ok());
        assertThat(TestServer.atOnce(IntStream.range(0, 20)
                        .<Callable<Integer>>mapToObj(index -> () -> status(war, "c" + index, ""))
                        .toList()))
                .containsOnly(200);
        assertThat(List.of(status(war, "umpire", ""), status(war, "umpire", "/log"), status(war, "umpire", "/audit")))
                .containsOnly(200);

        var tangle = world(2, 200, 25);
        tangle.putObject("rules").put("marchRoads", 4);
        assertThat(status(Remote.of(jar.client, create("campaigns", tangle).ok()), "c0", ""))
                .isEqualTo(200);

        var battle = jar.client.create("battles", armies(1_000));
        List.of("red", "blue").forEach(side -> battle.send(side, "{type:'ready'}"));
        assertThat(List.of(status(battle, "red", ""), status(battle, "umpire", "")))
                .containsOnly(200);
        battle.send("red", "{type:'note',text:'" + "x".repeat(4_000) + "'}");
        assertThat(battle.attempt("red", "{type:'note',text:'" + "x".repeat(4_001) + "'}")
                        .detail())
                .contains("4,000");
    }

    @Test
    @Tag("soak")
    void fourteenReadersOfAThousandLongLettersAreAllAnswered() throws Exception {
        var war = jar.client.small("");
        for (int i = 0; i < 1_000; i++) {
            var letter = "{type:'send-letter',to:['gauls'],text:'" + "語".repeat(4_000) + "'}";
            Eventually.holds(
                    "the rate limit lets it in",
                    () -> war.attempt("rome", letter).status() == 200);
        }

        for (var read : List.of(
                "/log?limit=1000", "/log?limit=1000&type=LetterSent&before=9999", "/news?limit=1000", "/diff?from=1")) {
            assertThat(TestServer.atOnce(Collections.<Callable<Integer>>nCopies(14, () -> status(war, "rome", read))))
                    .as(read)
                    .containsOnly(200);
        }
        var stream = jar.client
                .request(war.path() + "/stream", war.tokens().get("rome"))
                .build();
        assertThat(TestServer.atOnce(Collections.<Callable<Boolean>>nCopies(14, () -> {
                    try (var lines = Client.send(stream, HttpResponse.BodyHandlers.ofLines())
                            .body()) {
                        return lines.anyMatch("id: 1001"::equals);
                    }
                })))
                .containsOnly(true);
        assertThat(war.get("gauls", "/log?limit=1000&type=LetterSent").ok().get("entries"))
                .hasSize(1_000);
    }

    @Test
    void eachLimitIsRefusedByName() {
        var crowded = world(2, 2_000, 1);
        crowded.putObject("rules").put("armiesPerCity", 5).put("armySize", 100);
        Map.of(
                        "64",
                        create("campaigns", world(65, 100, 1)),
                        "2,000",
                        create("campaigns", world(2, 2_001, 1)),
                        "1,000",
                        create("battles", armies(1_001)),
                        "30,000",
                        create("campaigns", crowded),
                        "32 deep",
                        create("battles", "{\"a\":" + "[".repeat(32) + "]".repeat(32) + "}"),
                        "2 MB",
                        create("battles", " ".repeat((2 << 20) + 1)))
                .forEach((limit, reply) -> assertThat(
                                reply.status() + " " + reply.raw().body())
                        .matches("(413|422) .*")
                        .contains(limit));
    }

    @Test
    @Tag("soak")
    void manyHeavyBodiesAtOnceAreAllAnswered() throws Exception {
        var line = "{\"format\":\"muster-archive\",\"version\":1,\"kind\":\"battle\"}\n[" + "{},".repeat(5_000_000)
                + "{}]";
        List<Callable<Integer>> requests = List.of(
                () -> create("battles", "{\"sides\":[" + "{},".repeat(240_000) + "{}]}")
                        .status(),
                () -> create("battles", "{\"sides\":[" + "[],".repeat(600_000) + "{}]}")
                        .status(),
                () -> jar.client
                        .call(
                                "POST",
                                "/v1/rosters",
                                Client.HOST_KEY,
                                "id,arm\n" + ",\n".repeat(500_000) + "a,b\n".repeat(200_000),
                                "Content-Type",
                                "text/csv")
                        .status(),
                () -> jar.client.tryImport(line).status());
        assertThat(TestServer.atOnce(Collections.nCopies(5, requests).stream()
                        .flatMap(List::stream)
                        .toList()))
                .isSubsetOf(400, 413, 422);
    }

    @Test
    void formulasThatWouldRunForEverOrFillTheHeapAreStoppedOnALargeMap() throws Exception {
        var doubled = ".map(a, a+a+a+a+a+a+a+a)".repeat(12);
        var setups = Stream.of(
                        "size(places.filter(a, places.all(b, places.all(c, places.all(d, true)))))",
                        "size(['xxxxxxxxxxxxxxxx']" + doubled + ")",
                        "size(places.map(a, size(places.map(b, route(a.id, b.id)[0]))))",
                        "size(places + places + places + places + places + places + places + places + places + places + places)")
                .map(formula -> world(4, 500, 2)
                        .set(
                                "systems",
                                Quoted.object(
                                        "{'house-rules':{counters:[{id:'n',on:'campaign'}],formulas:{garrison:\"%s\"},rules:[{id:'r',when:'round-start',each:'place',do:[{type:'set',counter:'n',value:\"=%<s\"}]}]}}"
                                                .formatted(formula))));

        var wars = TestServer.atOnce(setups.<Callable<Remote>>map(setup ->
                        () -> Remote.of(jar.client, create("campaigns", setup).ok()))
                .toList());

        assertThat(wars).allSatisfy(war -> {
            assertThat(war.eventTypes("umpire")).contains("HouseRuleFailed").doesNotContain("CounterChanged");
            assertThat(status(war, "c0", "")).isEqualTo(200);
        });
    }

    @Test
    void anArchivePastATerabyteIsRefusedUnread() throws IOException {
        assertThat(statusOfClaimed("/v1/imports", (1L << 40) + 1)).isEqualTo("HTTP/1.1 413");
    }

    /** Announces a body, and sends none of it. */
    private static String statusOfClaimed(String path, long length) throws IOException {
        try (var socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(jar.client.base).getPort())) {
            socket.getOutputStream()
                    .write(("POST " + path + " HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer " + Client.HOST_KEY
                                    + "\r\nContent-Length: " + length + "\r\n\r\n")
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readNBytes(12), UTF_8);
        }
    }

    @Test
    void aTokenIsHeldToItsRateAndItsStreams() throws Exception {
        var battle = jar.client.battle("{scenario:'neerwinden'}");
        var request = jar.client
                .request(battle.path() + "?mistake", battle.tokens().get("spectator"))
                .build();
        Eventually.holds(
                "a flood is slowed",
                () -> Stream.generate(() -> Client.HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()))
                                .limit(300)
                                .toList()
                                .stream()
                                .map(CompletableFuture::join)
                                .filter(reply -> reply.statusCode() == 429
                                        && reply.body().contains("200 requests a second"))
                                .count()
                        > 0);
        assertThat(status(battle, "umpire", "")).as("another token").isEqualTo(200);

        var open = new ArrayList<InputStream>();
        var stream = jar.client
                .request(battle.path() + "/stream?after=1", battle.tokens().get("umpire"))
                .build();
        Eventually.holds("the streams fill up", () -> {
            var reply = Client.send(stream, HttpResponse.BodyHandlers.ofInputStream());
            for (;
                    reply.statusCode() == 200 && open.size() < 250;
                    reply = Client.send(stream, HttpResponse.BodyHandlers.ofInputStream())) {
                open.add(reply.body());
            }
            return open.size() >= 200;
        });
        assertThat(open).hasSize(200);
        for (var body : open) {
            body.close();
        }
        Eventually.holds(
                "closed streams make room",
                () -> jar.client.get("/metrics", Client.HOST_KEY).raw().body().contains("muster_streams_open 0.0"));
    }

    @Test
    void aHugeOrSpoiltWorkbookOrListIsRefusedAndTheHeapHolds() throws Exception {
        var sound = Workbooks.of("Army", "Unit,Type,Men\nGuards,Foot,480");
        var cell = "<row><c t='s'><v>0</v></c></row>";
        var entities = Workbooks.parts("Army", "");
        entities.put(
                Workbooks.STRINGS,
                "<!DOCTYPE sst [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]><sst><si><t>&b;</t></si></sst>");
        entities.put(Workbooks.SHEET, "<worksheet><sheetData>" + cell + "</sheetData></worksheet>");
        var bodies = new ArrayList<Callable<String>>();
        var refusals = new ArrayList<String>();
        BiConsumer<byte[], String> expect = (body, refusal) -> {
            bodies.add(
                    () -> jar.client.post("/v1/rosters", Client.HOST_KEY, body).detail());
            refusals.add(refusal);
        };
        expect.accept(Workbooks.raw(" ".repeat(40_000_000), ""), "A workbook may unpack to 16 MB");
        expect.accept(
                Workbooks.raw(cell, "<si><t>" + "a".repeat(15_000_000) + "</t></si>"),
                "A workbook may hold 2 MB of text");
        expect.accept(
                Workbooks.raw(cell.repeat(5_000), "<si><t>" + "a".repeat(30_000) + "</t></si>"),
                "A workbook may hold 2 MB of text");
        expect.accept(Workbooks.raw(cell, "<si/>".repeat(3_000_000)), "The workbook has too many cells");
        expect.accept(Workbooks.raw("<row><c r='XFD1'/></row>".repeat(100_000), ""), "The workbook has too many cells");
        expect.accept(Workbooks.raw("<row><c><v>1</v></c></row>".repeat(60_000), ""), "A file may have 50,000 rows");
        expect.accept(Workbooks.raw("<row><c t='s'><v>2000000000</v></c></row>", "<si/>"), "The workbook is damaged");
        expect.accept(Workbooks.raw("<row><c r='ZZZZZZ1'><v>1</v></c></row>", ""), "The workbook is damaged");
        expect.accept(Workbooks.zip(entities), "The workbook is damaged");
        expect.accept(Arrays.copyOf(sound, sound.length / 2), "The workbook is damaged");
        expect.accept(Workbooks.zip(Map.of("word/document.xml", "<document/>")), "This file is not an .xlsx workbook");
        expect.accept("1xCv or ".repeat(200_000).getBytes(UTF_8), "An army list may have 50,000 characters");

        var replies = TestServer.atOnce(bodies);

        assertThat(replies)
                .zipSatisfy(refusals, (reply, start) -> assertThat(reply).startsWith(start));
        assertThat(jar.client.post("/v1/rosters", Client.HOST_KEY, sound).ok().get("units"))
                .hasSize(1);
    }

    @Test
    void hugeAndSpoiltPicturesAreRefusedAndTheLargestAreServedToSlowReaders() throws Exception {
        var largest = Photos.png(1_850, 1_850, 1);
        var battle = jar.client.battle("{scenario:'neerwinden'}");
        var spoilt = largest.clone();
        spoilt[5_000_000] ^= 1;
        var files = List.of(
                largest,
                spoilt,
                Arrays.copyOf(largest, 9_000_000),
                Photos.claiming(60_000, 60_000),
                new byte[10 << 20]);

        var replies = TestServer.atOnce(IntStream.range(0, 15)
                .<Callable<Client.Reply>>mapToObj(index -> () -> jar.client.post(
                        battle.path() + "/pictures", battle.tokens().get("umpire"), files.get(index % 5)))
                .toList());

        assertThat(replies.subList(10, 15))
                .map(Client.Reply::problem)
                .containsExactly(
                        "201 ", "422 spoilt-picture", "422 spoilt-picture", "413 past-a-limit", "422 not-a-picture");
        assertThat(statusOfClaimed("/v1/pictures", (10 << 20) + 1)).isEqualTo("HTTP/1.1 413");
        var id = replies.get(0).json().get("id").asText();
        var fetch = jar.client
                .request(battle.path() + "/pictures/" + id, battle.tokens().get("umpire"))
                .build();
        var stalled = Stream.generate(() -> Client.send(fetch, HttpResponse.BodyHandlers.ofInputStream())
                        .body())
                .limit(40)
                .toList();
        assertThat(Arrays.equals(Photos.fetch(battle, "umpire", id), largest)).isTrue();
        for (var body : stalled) {
            body.close();
        }
    }

    private static Client.Reply importReleased(String name) throws IOException {
        var file = Path.of("src/test/resources/releases/756984a/limits/archives", name + ".jsonl.gz");
        try (var in = new GZIPInputStream(Files.newInputStream(file))) {
            return jar.client.post("/v1/imports", Client.HOST_KEY, in.readAllBytes());
        }
    }

    private static void requireSound(Remote game) {
        assertThat(game.get("umpire", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
    }

    /** The first two have an entry of 21 MB, and one of over a million names and values. */
    @ParameterizedTest
    @ValueSource(strings = {"long-entry", "many-values", "full-desk", "many-armies"})
    void aReleasedGameThatIsPastALimitIsImportedPlaysOnAndIsSound(String name) throws IOException {
        var war = Remote.of(jar.client, importReleased(name).ok());
        war.send("umpire", "{type:'note',text:'And on we go.'}");

        requireSound(war);
    }

    @Test
    void aLineThatTheHeapCannotHoldIsNotCalledBroken() {
        var reply = jar.client.tryImport(
                "{\"format\":\"muster-archive\",\"version\":1,\"kind\":\"battle\"}\n[" + "1,".repeat(3_000_000) + "1]");

        assertThat(reply.problem()).isEqualTo("413 past-a-limit");
        assertThat(reply.detail()).contains("Line 2", "-Xmx");
    }

    @Test
    @Tag("soak")
    void aGameOfManyLargeEntriesIsExportedAndImportedThoughItsFileHasOverAGigabyte() throws Exception {
        var war = jar.client.small("");
        for (int proposal = 1; proposal <= 300; proposal++) {
            war.send("rome", proposal(setRules(tables(4))));
            war.send("rome", "{type:'object-to',proposal:" + proposal + "}");
        }
        var file = Client.send(
                        jar.client
                                .request(war.path() + "/export", war.tokens().get("umpire"))
                                .build(),
                        HttpResponse.BodyHandlers.ofFile(temp.resolve("large.jsonl")))
                .body();
        Files.write(file, Collections.nCopies(900, " ".repeat(1 << 20)), StandardOpenOption.APPEND);

        assertThat(Files.size(file)).isGreaterThan(1_100L << 20);
        requireSound(Remote.of(
                jar.client,
                jar.client
                        .call("POST", "/v1/imports", Client.HOST_KEY, HttpRequest.BodyPublishers.ofFile(file))
                        .ok()));
    }

    @Test
    void onePlayersTrialsOfManyArmiesEndAndTakeTurnsWithAnothers() {
        var war = jar.client.create("campaigns", world(8, 100, 1));
        var raising = Quoted.json("{rules:[{id:'r',when:'round-start',each:'place',do:["
                + times(25, "{type:'raise-army',country:'=place.owner',place:'=place.id'}") + "]}]}");
        var request = jar.client
                .request(war.path() + "/trial", war.tokens().get("c0"))
                .POST(HttpRequest.BodyPublishers.ofString(raising.toString()))
                .build();
        var his = Stream.generate(() -> Client.HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofString()))
                .limit(4)
                .toList();
        CompletableFuture.anyOf(his.toArray(CompletableFuture[]::new)).join();

        war.call("c1", "POST", "/trial", "{}").ok();

        assertThat(his).as("his that were still to come").anyMatch(trial -> !trial.isDone());
        assertThat(his).map(CompletableFuture::join).allMatch(reply -> reply.statusCode() == 200);
    }
}
