package muster.api;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.api.cli.Muster;
import muster.battle.rules.hiddenreserves.HiddenReserves;
import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.RemotePlayer;
import muster.testing.Soak;
import muster.testing.TestBattle;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game's dice, sightings and standings, over HTTP and from its archive. */
class PastRowsTest {
    private final Client server = TestServer.shared().client;

    @TempDir
    Path temp;

    /** Rome's fleet rolls for a storm that never comes, and its army fights Carthage's by dice. */
    private Remote fought(String fields) {
        var war = server.small(fields + "years:9,rules:{battles:'dice',storms:true,stormOn:0}");
        war.amend("{type:'move-army',army:'army-1-carthago',to:'cannae'}").ok();
        return war.round("rome", march("1-roma", "capua", "cannae") + ",{type:'sail',fleet:'fleet-1-roma',to:'utica'}");
    }

    private static JsonNode rolls(Remote game, String seat, String query) {
        return game.get(seat, "/rolls?" + query).ok();
    }

    private static List<Integer> faces(Stream<JsonNode> rolls) {
        return rolls.map(roll -> roll.get("face").asInt()).toList();
    }

    private static Stream<JsonNode> logged(Remote game) {
        return game.log("umpire").stream().flatMap(entry -> entry.get("rolls").valueStream());
    }

    @Test
    void aCampaignsRollsAreThoseOfItsLogAndItsBattlesEachForItsCountry() {
        var war = fought("");
        var battle = war.battle(war.rows("umpire", "battles").at("/0/id").asText());
        var all = rolls(war, "gauls", "");
        var rome = rolls(war, "gauls", "country=rome");

        assertThat(faces(all.get("rows").valueStream())).isEqualTo(faces(Stream.concat(logged(war), logged(battle))));
        assertThat(all.at("/rows/0").toString())
                .contains("\"storm\"", "\"country\":\"rome\"", "\"high\"", "force:fleet-1-roma");
        assertThat(Quoted.each(all.get("totals"), "country")).containsExactly("carthage", "rome");
        assertThat(rome.get("totals")).containsExactly(all.at("/totals/1"));
        var faces = faces(rome.get("rows").valueStream());
        assertThat(rome.at("/totals/0/faces/6").asInt())
                .isEqualTo(faces.stream().filter(face -> face == 6).count());
        assertThat(rome.at("/totals/0/verdict").asText()).contains("for Rome: fair dice");

        var inBattle = rolls(battle, "gauls", "").get("rows");
        assertThat(faces(inBattle.valueStream())).isEqualTo(faces(logged(battle)));
        assertThat(inBattle.valueStream()
                        .map(row -> row.get("country").asText())
                        .limit(2))
                .containsExactly("rome", "carthage");
        assertThat(war.get("gauls", "/rolls", "Accept", "text/csv").raw().body())
                .startsWith("year,round,battle,turn,entry,country,purpose,die,face,source,better,about\r\n")
                .contains("1,spring," + battle.id() + ",0,2,carthage,combat of ");
    }

    @Test
    void pagesMakeUpTheWholeAndTheTotalsComeAlone() {
        var war = fought("");
        var all = rolls(war, "rome", "");
        var first = rolls(war, "rome", "limit=7");
        var rest = rolls(war, "rome", "limit=50000&offset=" + first.get("next"));
        var totals = rolls(war, "rome", "limit=0");

        assertThat(Stream.concat(
                        first.get("rows").valueStream(), rest.get("rows").valueStream()))
                .containsExactlyElementsOf(all.get("rows"));
        assertThat(rest.get("next").isNull()).isTrue();
        assertThat(totals.get("rows")).isEmpty();
        assertThat(totals.get("totals")).isEqualTo(all.get("totals"));
        assertThat(totals.get("count").asInt()).isEqualTo(all.get("rows").size());
    }

    @Test
    void underFogAnothersDiceAndSightingsWaitForTheYearsEnd() {
        var war = fought("fog:true,");

        assertThat(rolls(war, "gauls", "")).isEqualTo(Quoted.json("{rows:[],totals:[],count:0,next:null}"));
        assertThat(rolls(war, "umpire", "as=gauls")).isEqualTo(rolls(war, "gauls", ""));
        assertThat(Quoted.each(rolls(war, "carthage", "").get("rows"), "purpose"))
                .isNotEmpty()
                .doesNotContain("storm");
        assertThat(Quoted.each(war.rows("gauls", "sightings"), "country")).containsOnly("gauls");
        assertThat(war.get("gauls", "/sightings?as=rome").problem()).isEqualTo("403 not-opened");

        war.round().round();

        for (var route : List.of("/rolls?year=1", "/sightings?year=1", "/standings?year=1")) {
            var whole = war.get("umpire", route).ok();
            assertThat(whole.get("rows")).isNotEmpty();
            assertThat(war.get("gauls", route).ok()).isEqualTo(whole);
            assertThat(war.get("spectator", route + "&as=rome").ok()).isEqualTo(whole);
        }
        assertThat(war.get("gauls", "/sightings?as=rome&year=2").ok().get("rows"))
                .isEmpty();
        assertThat(war.get("gauls", "/standings?year=2&country=rome", "Accept", "text/csv")
                        .raw()
                        .body())
                .startsWith("year,round,country,team,rank,score,teamScore,prestige,cities,played,won,drawn,lost,")
                .endsWith(",1\r\n");
    }

    @Test
    void aRewindTakesAwayTheRulesRollsAndNotASeatsOwnAndEachYearHasItsShare() {
        var war = fought("").round().round();
        war.send("rome", "{type:'roll',throw:'d6',purpose:'storm'}");
        war.send("umpire", "{type:'rewind',to:2,reason:'r'}");
        war.round().round().round();

        var left = rolls(war, "gauls", "");
        assertThat(left.get("rows")).singleElement().matches(row -> !row.has("better"));
        assertThat(rolls(war, "gauls", "year=2")).isEqualTo(left);
        for (var route : List.of("/rolls?", "/sightings?", "/sightings?voided&", "/standings?")) {
            assertThat(Stream.of(1, 2)
                            .flatMap(year -> war.get("gauls", route + "year=" + year)
                                    .ok()
                                    .get("rows")
                                    .valueStream()))
                    .as(route)
                    .containsExactlyInAnyOrderElementsOf(
                            war.get("gauls", route).ok().get("rows"));
        }
    }

    @Test
    void allYearsAreEachYearInTurnAndAForcesRowsAreAmongAllAsPlayGoesOnAndBack() {
        for (int seed = 0; seed < (Soak.ON ? 12 : 2); seed++) {
            var war = fought(seed % 2 == 0 ? "fog:true," : "systems:{'standing-armies':{winterQuarters:false}},");
            var player = new RemotePlayer(seed)
                    .weighing("submit-orders", 12)
                    .weighing("correct-result", 4)
                    .weighing("rewind", 0.3);
            for (int step = 0; step < (Soak.ON ? 8 : 2); step++) {
                player.play(war, 25);
                requireParts(war, step % 3 == 2 ? "umpire" : "rome");
            }
        }
    }

    private static void requireParts(Remote war, String seat) {
        int years = war.view(seat).get("year").asInt();
        for (var table : List.of("rolls", "standings")) {
            assertThat(IntStream.rangeClosed(1, years)
                            .boxed()
                            .flatMap(year ->
                                    war.rows(seat, table + "?year=" + year).valueStream()))
                    .as("%s of %s", table, war.id())
                    .containsExactlyInAnyOrderElementsOf(war.rows(seat, table)
                            .valueStream()
                            .filter(row -> row.get("year").asInt() <= years)
                            .toList());
        }
        war.rows(seat, "sightings")
                .valueStream()
                .collect(Collectors.groupingBy(row -> row.get("force").asText()))
                .forEach((force, rows) ->
                        assertThat(war.rows(seat, "sightings?force=" + force)).containsExactlyElementsOf(rows));
    }

    @Test
    void anEarlierYearsStandingsFollowACorrection() {
        var war = fought("").round().round();
        var before = war.rows("rome", "standings?country=rome").get(0);

        war.send(
                "umpire",
                "{type:'correct-result',battle:'"
                        + war.rows("umpire", "battles").at("/0/id").asText() + "',annulled:true,reason:'r'}");

        assertThat(before.get("played").asInt()).isOne();
        assertThat(war.rows("rome", "standings?country=rome").at("/0/played").asInt())
                .isZero();
    }

    @Test
    void afterARerunEachKeptRollCountsOnceAndTheStandingsAreAsTheyWere() {
        var war = fought("fog:true,").round().round();
        war.send("rome", "{type:'roll',throw:'d6',purpose:'Omens'}");
        var dice = rolls(war, "gauls", "");
        var standings = war.rows("gauls", "standings");

        war.send(
                "umpire",
                "{type:'rerun',reason:'r',edits:[{type:'replace',entry:2,command:"
                        + war.log("umpire").get(1).get("command") + "}]}");

        var again = rolls(war, "gauls", "");
        assertThat(again.get("totals")).isEqualTo(dice.get("totals"));
        assertThat(Quoted.each(again.get("rows"), "source")).contains("kept");
        assertThat(Quoted.each(war.rows("gauls", "standings"), "score")).isEqualTo(Quoted.each(standings, "score"));
        assertThat(war.rows("gauls", "standings").findValues("played")).isEqualTo(standings.findValues("played"));
        requireParts(war, "gauls");
    }

    @Test
    void aMistakenParameterIsNamed() {
        var war = server.small("");

        assertThat(war.get("rome", "/rolls?country=Rome").detail())
                .isEqualTo("'country' must be one of rome, carthage, gauls, not 'Rome'.");
        assertThat(war.get("rome", "/standings?year=7").problem()).isEqualTo("404 no-such-period");
        assertThat(war.get("rome", "/sightings?limit=50001").detail()).contains("'limit'");
    }

    private String replay(Remote game, String... options) throws IOException {
        var archive = Files.writeString(temp.resolve("game.jsonl"), game.export("umpire"));
        var out = new StringWriter();
        var args = Stream.concat(Stream.of("replay", archive.toString()), Stream.of(options));
        Muster.run(new PrintWriter(out), new PrintWriter(out), args.toArray(String[]::new));
        return out.toString();
    }

    @Test
    void anArchiveGivesTheSameRows() throws IOException {
        var war = fought("fog:true,").round().round();
        var battle = server.create("battles", TestBattle.bundled(new HiddenReserves(), "example"));
        battle.send("red", "{type:'hold-reserves',area:'left',units:['gardes']}");
        List.of("red", "blue").forEach(side -> battle.send(side, "{type:'ready'}"));

        for (var table : List.of("rolls", "sightings", "standings")) {
            var served =
                    war.get("umpire", "/" + table, "Accept", "text/csv").raw().body();
            assertThat(replay(war, "--" + table, "--csv").lines())
                    .containsExactlyElementsOf(
                            served.replace(war.id() + "-", "").lines().toList());
        }
        assertThat(replay(war, "--rolls", "--country", "rome"))
                .contains("for Rome")
                .doesNotContain("for Carthage");
        assertThat(replay(war, "--rolls", "--as", "gauls")).contains("There are no such rows.");
        assertThat(replay(battle, "--sightings", "--force", "gardes"))
                .containsPattern("red +gardes +off-table")
                .doesNotContain("blue");
        assertThat(replay(battle, "--standings")).contains("Only a campaign has");
        assertThat(replay(war, "--rolls", "--standings")).contains("exactly one");
    }
}
