package muster.api;

import static muster.testing.Edits.byItself;
import static muster.testing.Edits.diced;
import static muster.testing.Edits.drop;
import static muster.testing.Edits.insert;
import static muster.testing.Edits.orders;
import static muster.testing.Edits.ordersOf;
import static muster.testing.Edits.proposal;
import static muster.testing.Edits.replace;
import static muster.testing.Edits.rerun;
import static muster.testing.Edits.result;
import static muster.testing.Edits.sent;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.game.desk.DeskView;
import muster.infra.games.GameRef;
import muster.testing.Client;
import muster.testing.Eventually;
import muster.testing.Photos;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.Test;

/** Putting the past right over HTTP, on the store. */
class RerunApiTest {
    private static final String INVASION = march("1-milan", "po", "capua");

    private final TestServer server = TestServer.shared();

    /** Rome is said to have held Capua in spring, and two years have gone by all but a round. */
    private record Dispute(Remote war, Remote battle) {
        static Dispute in(Remote war) {
            var battle =
                    war.battlesIn(war.round("gauls", INVASION).view("rome")).get(0);
            battle.send("rome", "{type:'report-result',winner:'rome',losses:{rome:1,gauls:4}}");
            battle.send("gauls", "{type:'confirm-result'}");
            war.send("rome", "{type:'send-letter',to:['carthage'],text:'We held.'}");
            war.round("rome", "{type:'sail',fleet:'fleet-1-roma',to:'carthago'}");
            war.round().round("carthage", march("2-carthago", "zama"));
            return new Dispute(war, battle);
        }

        String fix() {
            return rerun(result(battle, "gauls", "rome:2,gauls:1"));
        }
    }

    private Dispute dispute(String fields) {
        return Dispute.in(server.client.small("years:3," + fields + "rules:{storms:true}"));
    }

    /** The country with the most prestige, which only the one battle has given. */
    private static String victor(Remote war) {
        return war.view("spectator")
                .get("countries")
                .valueStream()
                .max(Comparator.comparing(country -> country.get("prestige").asInt()))
                .orElseThrow()
                .get("id")
                .asText();
    }

    private static String placeOf(Remote war, String army) {
        return Quoted.byId(war.view("umpire").get("armies"), "army-" + army)
                .get("at")
                .asText();
    }

    /** A view without its desk. */
    private static JsonNode position(JsonNode view) {
        var play = view.<ObjectNode>deepCopy().remove(List.of("at", "head", "actions"));
        Stream.of(DeskView.class.getRecordComponents()).forEach(field -> play.remove(field.getName()));
        return play;
    }

    private static void requireSound(Remote game) {
        var verdict = game.get("spectator", "/audit").ok();
        assertThat(verdict.get("verdict").asText()).as("%s", verdict).isEqualTo("sound");
        if (game.tokens().containsKey("umpire")) {
            verdict = game.get("umpire", "/audit").ok();
            assertThat(verdict.get("verdict").asText()).as("%s", verdict).isEqualTo("sound");
        }
    }

    private List<String> stored(Remote war) {
        return Stream.of("select seed from seeds", "select id from events", "select key from idempotency_keys")
                .flatMap(query -> server
                        .services
                        .database
                        .list(query + " where game like ? order by 1", row -> row.getString(1), war.id() + "%")
                        .stream())
                .toList();
    }

    private static List<JsonNode> story(Remote war) {
        return Stream.of("", "/battles", "/pools", "/recycling", "/gazette?year=1", "/standings", "/rolls", "/events")
                .map(route -> war.get("umpire", route).ok())
                .toList();
    }

    @Test
    void aPreviewStoresNothingAndShowsWhatIsThenStored() {
        var dispute = dispute("");
        var war = dispute.war();
        var before = stored(war);

        var preview = war.attempt("umpire", "?dryRun=true", dispute.fix()).ok();
        assertThat(stored(war)).isEqualTo(before);
        assertThat(victor(war)).isEqualTo("rome");
        war.send("umpire", dispute.fix());

        assertThat(victor(war)).isEqualTo("gauls");
        assertThat(preview.get("outcome").asText()).isEqualTo("whole");
        assertThat(preview.get("newRolls").asInt()).isZero();
        assertThat(Quoted.each(preview.at("/battles/changed"), "id"))
                .containsExactly(dispute.battle().id());
        assertThat(position(preview.get("view"))).isEqualTo(position(war.view("umpire")));
        var told = war.log("umpire").stream()
                .flatMap(entry -> entry.get("events").valueStream())
                .filter(event -> event.get("type").asText().equals("RerunChanged")
                        && event.get("seat").asText().equals("umpire"));
        assertThat(told)
                .singleElement()
                .matches(event -> event.get("differences").equals(preview.get("differences")));
        assertThat(preview.get("differences")).isNotEmpty();
        requireSound(war);
    }

    @Test
    void theBooksTheGazetteARebuildAndAnotherServerTellTheCorrectedStory() {
        var dispute = dispute("");
        var war = dispute.war();
        try (var running = server.twin()) {
            var first = story(war.on(running.client));
            war.send("umpire", dispute.fix());

            var corrected = story(war);
            assertThat(corrected).doesNotContainAnyElementsOf(first.subList(0, 6));
            assertThat(war.rows("umpire", "battles")
                            .get(0)
                            .withObject("/result")
                            .retain("winner", "losses"))
                    .isEqualTo(Quoted.json("{winner:'gauls',losses:{gauls:1,rome:2}}"));
            assertThat(war.rows("umpire", "recycling")
                            .valueStream()
                            .map(row -> row.get("country").asText() + " "
                                    + row.get("outcome").asText()))
                    .containsExactlyInAnyOrder("rome lost", "gauls won");
            assertThat(Quoted.each(war.rows("umpire", "pools"), "year")).containsExactly("1", "1", "1", "2", "2", "2");
            assertThat(war.get("umpire", "/gazette?year=1&format=markdown")
                            .raw()
                            .body())
                    .contains("Gauls defeated Rome")
                    .doesNotContain("Rome defeated", "Rome won");
            assertThat(story(war.on(running.client))).isEqualTo(corrected);
            server.services.store.rebuildProjections(GameRef.parse(GameRef.CAMPAIGNS, war.id()));
            assertThat(story(war)).isEqualTo(corrected);
            try (var restarted = server.twin()) {
                assertThat(story(war.on(restarted.client))).isEqualTo(corrected);
            }
        }
        var copy = server.client.importArchive(war.export("umpire"));
        assertThat(copy.rows("umpire", "pools")).isEqualTo(war.rows("umpire", "pools"));
        assertThat(victor(copy.round())).isEqualTo("gauls");
    }

    @Test
    void aCommandIsReplacedInsertedOrDroppedAndNoLetterArrivesTwice() {
        var war = dispute("").war();
        war.send("umpire", rerun(replace(ordersOf(war, "carthage", 3), orders(march("2-carthago", "utica")))));
        assertThat(placeOf(war, "2-carthago")).isEqualTo("utica");

        var amendment = "{type:'amend',reason:'Agreed then',change:{type:'move-army',army:'army-2-milan',to:'po'}}";
        war.send("umpire", rerun(insert(ordersOf(war, "rome", 3), "umpire", amendment)));
        assertThat(placeOf(war, "2-milan")).isEqualTo("po");

        war.send("umpire", rerun(drop(sent(war, "umpire", "amend").get(0)), byItself(ordersOf(war, "rome", 0))));
        assertThat(List.of(placeOf(war, "2-milan"), placeOf(war, "2-carthago"))).containsExactly("milan", "utica");
        assertThat(sent(war, "rome", "send-letter")).hasSize(1);
        assertThat(war.get("carthage", "/events?type=LetterSent").ok().get("items"))
                .hasSize(1);
        requireSound(war);
    }

    @Test
    void aBadEditIsRefusedByItsPlaceAndNothingIsStored() {
        var dispute = dispute("");
        var war = dispute.war();
        var good = byItself(ordersOf(war, "rome", 0));
        var before = stored(war);
        var story = story(war);
        // The last is found only once the rerun has played a year again.
        for (var bad : List.of(
                "{type:'drop',entry:9999}",
                "{type:'drop',entry:1}",
                good,
                result(dispute.battle(), "carthage", ""),
                insert(ordersOf(war, "rome", 1), "persia", orders()),
                replace(ordersOf(war, "rome", 3), orders(march("2-roma", "zama"))))) {
            for (var query : List.of("", "?dryRun=true")) {
                var reply = war.attempt("umpire", query, rerun(good, bad), "Idempotency-Key", "bad");
                assertThat(reply.status()).as(bad).isEqualTo(422);
                assertThat(reply.json().at("/errors/0/pointer").asText())
                        .as(bad)
                        .startsWith("/edits/1");
            }
        }
        assertThat(war.attempt("umpire", rerun(Collections.nCopies(101, good).toArray(String[]::new)))
                        .detail())
                .contains("100");
        assertThat(war.attempt("rome", dispute.fix()).status()).isEqualTo(403);
        assertThat(stored(war)).isEqualTo(before);
        assertThat(story(war)).isEqualTo(story);
    }

    @Test
    void playersWithNoUmpireProposeItAndABadProposalIsRefusedAtOnce() {
        var dispute = dispute("umpire:'none',");
        var war = dispute.war();
        var bad = war.attempt(
                "rome", proposal(rerun(replace(ordersOf(war, "rome", 1), orders(march("1-roma", "zama"))))));
        assertThat(bad.json().at("/errors/0/pointer").asText())
                .as("%s", bad.json())
                .contains("/edits/0");

        var made = war.attempt("gauls", "", proposal(dispute.fix()), "Idempotency-Key", "mine")
                .ok();
        war.send("rome", "{type:'agree',proposal:1}");
        assertThat(victor(war)).isEqualTo("rome");
        war.send("carthage", "{type:'agree',proposal:1}");

        assertThat(victor(war)).isEqualTo("gauls");
        assertThat(war.attempt("gauls", "", proposal(dispute.fix()), "Idempotency-Key", "mine")
                        .ok())
                .isEqualTo(made);
        war.round().round();
        requireSound(war);
    }

    @Test
    void aPausedCampaignStaysPausedAndARepeatWithItsKeyStoresNothing() {
        var dispute = dispute("");
        var war = dispute.war();
        war.send("umpire", "{type:'pause'}");

        var first = war.attempt("umpire", "", dispute.fix(), "Idempotency-Key", "once")
                .ok();
        var stored = stored(war);
        assertThat(war.attempt("umpire", "", dispute.fix(), "Idempotency-Key", "once")
                        .ok())
                .isEqualTo(first);

        assertThat(stored(war)).isEqualTo(stored);
        assertThat(victor(war)).isEqualTo("gauls");
        assertThat(war.attempt("rome", orders()).problem()).contains("paused");
        war.send("umpire", "{type:'resume'}");
        requireSound(war.round());
    }

    @Test
    void aCampaignThatHasEndedEndsAgain() {
        var dispute = dispute("years:2,");
        var war = dispute.war().round().round();
        assertThat(war.view("rome").get("stage").asText()).isEqualTo("ended");

        war.send("umpire", dispute.fix());

        assertThat(war.view("rome").get("stage").asText()).isEqualTo("ended");
        assertThat(victor(war)).isEqualTo("gauls");
        assertThat(war.get("rome", "/audit").ok().get("entries"))
                .isEqualTo(war.get("umpire", "/audit").ok().get("entries"));
        requireSound(war);
    }

    @Test
    void aPlayersExportStopsBeforeARerunThatHasOpenedOnlyInPart() {
        var dispute = dispute("");
        var war = dispute.war();
        var end = war.send("umpire", "{type:'end-game',reason:'Too soon.'}");

        int rerun = war.send("umpire", rerun(drop(end), byItself(ordersOf(war, "rome", 0))))
                .get("n")
                .asInt();

        assertThat(war.view("rome").get("openedThrough").asInt()).isBetween(rerun + 1, war.head() - 1);
        var lines = war.export("rome").lines().toList();
        assertThat(Json.parse(lines.get(lines.size() - 1))
                        .at("/heads/campaign/n")
                        .asInt())
                .isEqualTo(rerun - 1);
        requireSound(war);
    }

    @Test
    void aBattleThatStaysKeepsItsIdLogReportsPhotographsAndGuests() {
        var war = server.client.small("years:3").round("gauls", INVASION);
        var fought = war.battles().get(0);
        var picture = Photos.upload(fought, "rome", Photos.png(8, 8, 1));
        fought.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:4}}");
        fought.send("rome", "{type:'file-report',text:'We held the ford.',pictures:[{picture:'" + picture + "'}]}");
        var running = war.round("carthage", march("1-carthago", "zama", "cannae"))
                .round("carthage", march("1-carthago", "capua"))
                .battles()
                .get(0);
        war.key("rome", "Guest", ",battle:'" + running.id() + "'");
        running.send("carthage", "{type:'ready'}");
        var log = fought.log("umpire");

        war.send(
                "umpire",
                rerun(insert(ordersOf(war, "rome", 0), "rome", "{type:'send-letter',to:['gauls'],text:'Go home.'}")));

        assertThat(Quoted.each(war.rows("umpire", "battles"), "id")).containsExactly(fought.id(), running.id());
        assertThat(fought.log("umpire")).isEqualTo(log);
        assertThat(war.get("umpire", "/gazette?year=1").raw().body()).contains("We held the ford.", picture);
        assertThat(fought.get("gauls", "/pictures/" + picture).status()).isEqualTo(200);
        running.send("Guest", "{type:'ready'}");
        assertThat(running.view("Guest").get("stage").asText()).isEqualTo("fighting");
        running.send("umpire", "{type:'report-result',winner:'rome',losses:{carthage:2}}");
        assertThat(war.view("rome").get("year").asInt()).isEqualTo(2);
        requireSound(war);
    }

    @Test
    void battlesAreListedInTheOrderOfPlayThoughANewOneCameFirst() {
        var war = server.client.small("years:3").round("carthage", march("1-carthago", "zama", "cannae"));
        var kept = war.round("carthage", march("1-carthago", "capua")).battles().get(0);
        kept.send("umpire", "{type:'report-result',winner:'rome',losses:{carthage:2}}");

        war.send("umpire", diced(replace(ordersOf(war, "rome", 0), orders(march("1-roma", "po", "milan")))));

        var rows = war.rows("umpire", "battles");
        assertThat(Quoted.each(rows, "place")).containsExactly("milan", "capua");
        assertThat(rows.get(1).get("id").asText()).isEqualTo(kept.id());
        requireSound(war);
    }

    @Test
    void aRerunThatStopsLeavesItsBattleToBeFoughtAndOffersTheOldOrders() {
        var war = server.client
                .small("years:3")
                .round()
                .round("carthage", march("1-carthago", "zama"))
                .round();
        var edit = rerun(replace(ordersOf(war, "gauls", 0), orders(INVASION)));
        assertThat(war.attempt("rome", "?dryRun=true", edit).ok().get("outcome").asText())
                .isEqualTo("stopped");

        war.send("umpire", edit);
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:2}}");

        assertThat(war.eventTypes("carthage")).containsOnlyOnce("OldOrdersOffered");
        assertThat(war.view("carthage").get("round").asText()).isEqualTo("summer");
        requireSound(war);
    }

    @Test
    void theSeedAndThePresentYearOpenOnlyWhenThatYearEnds() {
        var dispute = dispute("fog:true,");
        var war = dispute.war();
        int present = ordersOf(war, "carthage", 3).get("n").asInt();
        var seed = server.services
                .database
                .one(
                        "select seed from seeds where game = ? and not exists (select from events where game = seeds.game and payload ->> 'seed' = seed)",
                        row -> row.getString(1),
                        war.id())
                .orElseThrow();
        war.send("umpire", dispute.fix());
        int again = ordersOf(war, "rome", 1).get("n").asInt();
        Function<Integer, Integer> asAnother =
                entry -> war.get("gauls", "?as=carthage&at=" + entry).status();

        assertThat(war.export("umpire") + war.log("umpire")).doesNotContain(seed);
        assertThat(war.export("gauls")).doesNotContain("zama\"]}]", "\"rerun\"");
        assertThat(Stream.of(again, present, war.head()).map(asAnother)).containsExactly(200, 403, 403);
        requireSound(war);

        war.round().round();
        assertThat(war.export("gauls")).contains(seed, "zama\"]}]", "\"rerun\"");
        assertThat(Stream.of(again, present).map(asAnother)).containsOnly(200);
        requireSound(war);
    }

    /** The test holds the game's lock, as a command would that never ended. */
    @Test
    void aPreviewAndAProposalsCheckTakeNoLock() {
        var dispute = dispute("");
        var war = dispute.war();
        var bad = proposal(rerun(replace(ordersOf(war, "rome", 1), orders(march("1-roma", "zama")))));

        var statuses = server.services.store.write(
                GameRef.parse(GameRef.CAMPAIGNS, war.id()),
                locked -> Stream.of(war.attempt("spectator", "?dryRun=true", dispute.fix()), war.attempt("rome", bad))
                        .map(Client.Reply::status)
                        .toList());

        assertThat(statuses).containsExactly(200, 422);
    }

    /** The preview waits for a table that only a reader of the past needs. */
    @Test
    void commandsGoOnWhileAPreviewIsStuck() {
        try (var own = TestServer.fresh()) {
            var dispute = Dispute.in(own.client.small("years:3"));
            var database = own.services.database;
            var preview = database.transaction(() -> {
                database.update("lock table checkpoints");
                var asked = CompletableFuture.supplyAsync(
                        () -> dispute.war().attempt("spectator", "?dryRun=true", dispute.fix()));
                Eventually.holds(
                        "the preview waits",
                        () -> database.any(
                                "select from pg_locks where relation = 'checkpoints'::regclass and not granted"));
                dispute.war().send("rome", orders());
                assertThat(asked).isNotDone();
                return asked;
            });
            preview.join().ok();
        }
    }
}
