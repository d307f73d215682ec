package muster.api;

import static muster.testing.Edits.byItself;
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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battle.rules.hiddenreserves.HiddenReserves;
import muster.infra.Progress;
import muster.infra.archive.ArchiveNarrator;
import muster.infra.archive.Verifier;
import muster.testing.Client;
import muster.testing.Forgery;
import muster.testing.Jar;
import muster.testing.Remote;
import muster.testing.TestBattle;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Archives with reruns, before {@code verify} and, where Node.js is installed, the verifier in examples/. */
class RerunArchiveTest {
    private static final Client SERVER = TestServer.shared().client;
    private static final String INVASION = march("1-milan", "po", "capua");
    private static final String VOYAGE = "{type:'sail',fleet:'fleet-1-roma',to:'carthago'}";

    private static boolean hasNode;
    private static List<String> twiceOver;

    @TempDir
    Path temp;

    @BeforeAll
    static void play() throws Exception {
        hasNode = Jar.run(new ProcessBuilder("sh", "-c", "command -v node")).exit() == 0;
        var war = SERVER.small("years:3,rules:{storms:true}").round("gauls", INVASION);
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{rome:1,gauls:4}}");
        war.send("rome", "{type:'send-letter',to:['carthage'],text:'We held.'}");
        war.round("rome", VOYAGE)
                .round("carthage", "{type:'sail',fleet:'fleet-1-utica',to:'roma'}")
                .round();
        war.send("umpire", rerun(result(battle, "gauls", "rome:2,gauls:1")));
        war.send("umpire", rerun(replace(ordersOf(war, "carthage", 0), orders(march("1-carthago", "zama")))));
        twiceOver = lines(war.round().round());
    }

    private static List<String> lines(Remote game) {
        return game.export("umpire").lines().toList();
    }

    private Path file(List<String> archive) throws IOException {
        return Files.write(temp.resolve("archive.jsonl"), archive);
    }

    private static String stranger(Path archive) throws Exception {
        return Jar.run(new ProcessBuilder("node", "../examples/verify-archive.mjs", archive.toString()))
                .output();
    }

    private void assertSound(List<String> archive, String... holding) throws Exception {
        assertThat(String.join("\n", archive)).contains(holding);
        var verdict = Verifier.verify(file(archive), Progress.UNWATCHED);
        assertThat(verdict.ok()).as("%s", verdict).isTrue();
        if (hasNode) {
            assertThat(stranger(file(archive)))
                    .startsWith("Sound: %d entries, and %d of".formatted(verdict.entries(), verdict.rollsChecked()));
        }
    }

    private void assertBroken(List<String> archive, String ours) throws Exception {
        assertThat(Verifier.verify(file(archive), Progress.UNWATCHED).fault()).contains(ours);
        assertThat(SERVER.tryImport(String.join("\n", archive)).detail()).contains(ours);
    }

    private void assertBroken(List<String> archive, String ours, String strangers) throws Exception {
        assertBroken(archive, ours);
        if (hasNode) {
            assertThat(stranger(file(archive))).startsWith("Broken").contains(strangers);
        }
    }

    private static List<JsonNode> entries(List<String> archive, Predicate<JsonNode> which) {
        return archive.stream()
                .map(line -> Json.parse(line).path("entry"))
                .filter(entry -> entry.isObject() && which.test(entry))
                .toList();
    }

    private static List<String> forged(List<String> archive, JsonNode entry, Consumer<ObjectNode> change) {
        return Forgery.of(archive, entry.get("salt").asText(), change);
    }

    private static boolean keeps(JsonNode entry) {
        return entry.at("/rolls/0").has("first");
    }

    @Test
    void twoRerunsAreSoundAndTheReplayMarksWhatTheyRepeat() throws Exception {
        assertSound(twiceOver, "\"kept\"", "\"repeats\"", "\"retold\"");

        var told = new ArrayList<String>();
        ArchiveNarrator.tell(file(twiceOver), null, 1, Integer.MAX_VALUE, told::add);
        assertThat(String.join("\n", told)).contains("[repeats 6] Rome wrote", "(kept)", "played again with a fix");
    }

    @Test
    void aRerunThatStoppedIsSoundAndSoIsOneThatAnnulsItsBattle() throws Exception {
        var war = SERVER.small("years:3")
                .round()
                .round("rome", march("1-roma", "capua"))
                .round()
                .round();
        war.send("umpire", rerun(replace(ordersOf(war, "gauls", 0), orders(INVASION))));
        assertSound(lines(war), "\"stopped\"", "put-orders-by");

        var battle = war.battles().get(0);
        war.send("umpire", rerun(replace(ordersOf(war, "gauls", 0), orders())));
        assertSound(lines(war), "annul-battle");
        assertSound(lines(battle), "annul-battle");
    }

    @Test
    void aProposedRerunThatRepeatsACarriedProposalIsSound() throws Exception {
        var war = SERVER.small("years:3").round();
        var amendment = "{type:'amend',reason:'Agreed',change:{type:'move-army',army:'army-1-milan',to:'po'}}";
        var commands = List.of(amendment, rerun(byItself(ordersOf(war, "rome", 0))));
        for (int i = 0; i < commands.size(); i++) {
            war.send("rome", proposal(commands.get(i)));
            for (var voter : List.of("gauls", "carthage")) {
                war.send(voter, "{type:'agree',proposal:" + (i + 1) + "}");
            }
        }
        var archive = lines(war);
        assertSound(archive, "\"repeats\"");

        var repeat = entries(
                        archive, entry -> entry.at("/command/type").asText().equals("amend"))
                .get(0);
        assertThat(List.of(repeat.get("seat").asText(), repeat.get("by").asText()))
                .containsExactly("umpire", "rome");
        assertBroken(
                forged(archive, repeat, entry -> entry.put("by", "gauls")),
                "another command or sender",
                "another command");
    }

    @Test
    void aBattleWhoseArmiesChangedIsDicedAgainOrFittedAndIsSound() throws Exception {
        for (var battles : List.of("dice", "table")) {
            var war = SERVER.small(battles.equals("dice") ? "years:3,rules:{battles:'dice'}" : "years:3")
                    .round("gauls", INVASION);
            war.battles()
                    .forEach(battle ->
                            battle.send("umpire", "{type:'report-result',winner:'gauls',losses:{gauls:1,rome:1}}"));
            var battle =
                    war.battle(war.rows("umpire", "battles").get(0).get("id").asText());
            var archive = reinforced(war);
            if (battles.equals("dice")) {
                assertSound(archive, "restage-battle", "\"kept\"");
                assertSound(lines(battle), "\"kept\"");
                var marked = entries(
                        archive, entry -> entry.at("/command/type").asText().equals("restage-battle"));
                assertBroken(forged(archive, marked.get(0), entry -> entry.put("rerun", 2)), "campaign's rerun");
            } else {
                assertSound(archive, "fittedFrom");
                var fitted = entries(archive, entry -> entry.at("/command").has("retold"))
                        .get(0);
                assertBroken(
                        forged(
                                archive,
                                fitted,
                                entry -> entry.withObject("/command/retold").put("fittedFrom", 2)),
                        "neither an edit nor its earlier result");
            }
        }
    }

    private static List<String> reinforced(Remote war) {
        war.send(
                "umpire",
                rerun(insert(
                        ordersOf(war, "rome", 0),
                        "umpire",
                        "{type:'amend',reason:'Miscounted',change:{type:'move-army',army:'army-1-roma',to:'capua'}}")));
        return lines(war);
    }

    @Test
    void aLoneBattlesRerunIsSoundAndSoIsThatOfACampaignsBattle() throws Exception {
        var war =
                SERVER.small("battleRules:{'hidden-reserves':{spotting:true}}").round("gauls", INVASION);
        var lone = SERVER.create("battles", TestBattle.bundled(new HiddenReserves(), "example"));
        Map.of(lone, List.of("red", "blue"), war.battles().get(0), List.of("gauls", "rome"))
                .forEach((battle, sides) -> {
                    battle.sendExample(sides.get(0), "hold-reserves");
                    sides.forEach(side -> battle.send(side, "{type:'ready'}"));
                    battle.send(battle.view("umpire").at("/waitingFor/0").asText(), "{type:'end-phase'}");
                    battle.send(
                            "umpire",
                            rerun(byItself(
                                    sent(battle, sides.get(0), "hold-reserves").get(0))));
                });

        assertSound(lines(lone), "\"repeats\"");
        assertSound(lines(war), "\"repeats\"");
    }

    @Test
    void aKeptRollThatWasChangedIsRefusedThoughItsHashesWereMadeGood() throws Exception {
        var kept = entries(twiceOver, RerunArchiveTest::keeps);
        var last = kept.get(kept.size() - 1);
        var other = kept.get(kept.size() - 2);
        // Another face to the same effect, so that the events still follow from it.
        int face = last.at("/rolls/0/face").asInt();
        var changed = forged(twiceOver, last, entry -> {
            entry.withObject("/rolls/0").put("face", face == 6 ? 5 : face + 1);
        });
        assertBroken(changed, "Entry " + last.get("n"), "another face");

        assertBroken(
                forged(
                        twiceOver,
                        last,
                        entry -> entry.withObject("/rolls/0/first").put("entry", 2)),
                "no voided roll",
                "no voided roll");
        assertBroken(
                forged(
                        twiceOver,
                        last,
                        entry -> entry.withObject("/rolls/0/first").set("entry", other.get("n"))),
                "no voided roll",
                "no voided roll");
    }

    /** The faces stay, so the events still follow from them. Of 24 dice, two must be alike and two all but must differ. */
    @Test
    void aRollThatIsKeptTwiceOrFromAnotherFaceIsRefused() throws Exception {
        var war = SERVER.small(
                        "systems:{'house-rules':{rules:[{id:'luck',when:'round-end',each:'country',do:[{type:'roll',dice:'8d6',as:'luck'}]}]}}")
                .round();
        war.send("umpire", rerun(byItself(ordersOf(war, "rome", 0))));
        var archive = lines(war);
        var kept = entries(archive, RerunArchiveTest::keeps).get(0);
        var byFace = List.copyOf(kept.get("rolls")
                .valueStream()
                .collect(Collectors.groupingBy(roll -> roll.get("face").asInt()))
                .values());
        var alike =
                byFace.stream().filter(rolls -> rolls.size() > 1).findFirst().orElseThrow();
        BiFunction<JsonNode, JsonNode, List<String>> keptFrom = (roll, other) -> forged(
                archive,
                kept,
                entry -> entry.withObject("/rolls/" + roll.get("k")).set("first", other.get("first")));

        assertBroken(keptFrom.apply(alike.get(1), alike.get(0)), "keeps already", "keeps already");
        var two = Stream.of(byFace.get(0).get(0), byFace.get(1).get(0))
                .sorted(Comparator.comparing(roll -> roll.get("k").asInt()))
                .toList();
        assertBroken(keptFrom.apply(two.get(0), two.get(1)), "another face", "another face");
    }

    @Test
    void aRepeatedCommandThatWasChangedIsRefusedThoughItsHashesWereMadeGood() throws Exception {
        var holds = entries(
                twiceOver,
                entry -> entry.has("repeats")
                        && entry.get("seat").asText().equals("gauls")
                        && entry.at("/command/orders").isArray()
                        && entry.at("/command/orders").isEmpty());
        var repeat = holds.get(1);
        var letter = entries(
                        twiceOver,
                        entry -> entry.has("repeats") && entry.at("/command").has("text"))
                .get(0);

        assertBroken(
                forged(
                        twiceOver,
                        letter,
                        entry -> entry.setAll(
                                (ObjectNode) Json.parse(entry.toString().replace("carthage", "gauls")))),
                "another command",
                "another command");
        assertBroken(
                forged(twiceOver, repeat, entry -> entry.put("person", "Somebody")),
                "another command",
                "another command");
        assertBroken(
                forged(
                        twiceOver,
                        repeat,
                        entry -> entry.set("repeats", holds.get(0).get("repeats"))),
                "repeated already",
                "repeated already");
        assertBroken(
                forged(twiceOver, repeat, entry -> entry.put("repeats", 1)),
                "no rerun has voided",
                "no rerun has voided");
        assertBroken(
                forged(twiceOver, repeat, entry -> entry.remove("repeats")), "none of its edits", "none of its edits");
        assertBroken(
                forged(twiceOver, repeat, entry -> entry.put("by", "umpire").remove("repeats")),
                "none of its edits",
                "none of its edits");
    }

    @Test
    void aResultOrCommandThatIsNotTheEditIsRefused() throws Exception {
        var planned =
                entries(twiceOver, entry -> entry.at("/command/type").asText().equals("rerun"));
        assertBroken(
                forged(
                        twiceOver,
                        planned.get(0),
                        entry ->
                                entry.findParents("winner").forEach(edit -> ((ObjectNode) edit).put("winner", "rome"))),
                "neither an edit nor its earlier result");
        assertBroken(
                forged(
                        twiceOver,
                        planned.get(1),
                        entry -> entry.findParents("route")
                                .forEach(order ->
                                        ((ObjectNode) order).putArray("route").add("utica"))),
                "none of its edits",
                "none of its edits");
        var retold =
                entries(twiceOver, entry -> entry.at("/command").has("retold")).get(0);
        assertBroken(
                forged(
                        twiceOver,
                        retold,
                        entry -> entry.withObject("/command/cause").put("entry", 2)),
                "no entry before it calls for");
    }

    @Test
    void anArchiveThatEndsInsideARerunIsRefused() throws Exception {
        var cut = new ArrayList<>(twiceOver.stream()
                .takeWhile(line -> !line.contains("finish-rerun"))
                .toList());
        var heads = Json.object();
        cut.stream()
                .skip(1)
                .map(Json::parse)
                .forEach(line -> heads.putObject(line.get("game").asText())
                        .put("n", line.at("/entry/n").asInt())
                        .set("hash", line.get("hash")));
        cut.add(Json.object().set("heads", heads).toString());

        assertBroken(cut, "hasn't finished", "ends inside a rerun");
    }
}
