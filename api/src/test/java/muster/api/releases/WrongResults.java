package muster.api.releases;

import static muster.battle.operational.Maps.along;
import static muster.battle.operational.Maps.hex;
import static muster.battle.operational.Maps.leader;
import static muster.battle.operational.Maps.map;
import static muster.battle.operational.Maps.move;
import static muster.battle.operational.Maps.place;
import static muster.battle.operational.Maps.setup;
import static muster.battle.operational.Maps.unit;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestBattle;

/** Games in which release 5c74151 gives each of its wrong results. Every assertion here is of the wrong value. */
final class WrongResults {
    private static final ZoneId LONDON = ZoneId.of("Europe/London");
    private static final String REPORT_12_0 = "{type:'report-result',winner:'rome',losses:{gauls:12,rome:0}}";

    static final SortedMap<String, Function<Client, Remote>> GAMES = new TreeMap<>(Map.ofEntries(
            Map.entry("relief-comes-late", WrongResults::reliefComesLate),
            Map.entry("detachment-brought-back", WrongResults::detachmentBroughtBack),
            Map.entry("interception-skipped", WrongResults::interceptionSkipped),
            Map.entry("reactions", WrongResults::reactions),
            Map.entry("fans", WrongResults::fans),
            Map.entry("march-at-18-inches", WrongResults::marchAt18Inches),
            Map.entry("no-officers", WrongResults::noOfficers),
            Map.entry("listed-vedette", WrongResults::listedVedette),
            Map.entry("diced-without-his-word", WrongResults::dicedWithoutHisWord),
            Map.entry("waits-for-a-bot", WrongResults::waitsForABot),
            Map.entry("report-unconfirmed", WrongResults::reportUnconfirmed),
            Map.entry("corrected-and-back", WrongResults::correctedAndBack),
            Map.entry("corrected-once", WrongResults::correctedOnce),
            Map.entry("no-general", WrongResults::noGeneral),
            Map.entry("deadlines", WrongResults::deadlines),
            Map.entry("proposals", WrongResults::proposals)));

    private WrongResults() {}

    private static Remote started(Remote battle) {
        battle.view("spectator")
                .get("sides")
                .forEach(side -> battle.send(side.get("id").asText(), "{type:'ready'}"));
        return battle;
    }

    private static void endPhasesUntil(Remote battle, int turn) {
        for (var view = battle.view("umpire"); view.get("turn").asInt() < turn; view = battle.view("umpire")) {
            battle.send(view.at("/waitingFor/0").asText(), "{type:'end-phase'}");
        }
    }

    private static JsonNode event(JsonNode entry, String type) {
        return entry.get("events")
                .valueStream()
                .filter(event -> event.get("type").asText().equals(type))
                .findFirst()
                .orElseThrow();
    }

    private static JsonNode country(Remote war, String id) {
        return Quoted.byId(war.view("umpire").get("countries"), id);
    }

    private static Remote reliefComesLate(Client server) {
        var battle = started(server.battle("{scenario:'relief-of-the-fort'}"));
        endPhasesUntil(battle, 6);
        battle.send("british", "{type:'intercept-column',column:'column-1',units:['grenadiers','rangers']}");
        var fought = battle.send("french", "{type:'report-interception',column:'column-1',winner:'french'}");
        assertThat(event(fought, "InterceptionFought").get("arrivalDay").asInt())
                .isEqualTo(8);
        endPhasesUntil(battle, 8);
        return battle;
    }

    private static Remote detachmentBroughtBack(Client server) {
        var battle = started(server.battle(setup(
                "'relief-columns':{besieger:'red',columns:[{id:'c',units:['b2'],interceptDay:1,arrivalDay:2}]},"
                        + "'scheduled-entry':{schedules:{red:{entries:[{id:'e',units:['r2'],turn:2,where:'the road'}]}}}",
                TestBattle.units("r", 2, "arm:'infantry',strength:8"),
                TestBattle.units("b", 2, "arm:'infantry',strength:8"))));
        battle.send(
                "umpire",
                "{type:'amend',reason:'Early',change:{type:'set-unit',side:'red',unit:'r2',status:'on-table'}}");
        battle.send("red", "{type:'intercept-column',column:'c',units:['r2']}");
        battle.send("red", "{type:'report-interception',column:'c',winner:'red'}");
        endPhasesUntil(battle, 2);
        assertThat(event(battle.send("red", "{type:'end-phase'}"), "UnitsArrived")
                        .get("units")
                        .toString())
                .contains("r2");
        return battle;
    }

    private static Remote interceptionSkipped(Client server) {
        var deck = "{cards:[{id:'fog',title:'Fog',kind:'game',points:1,effect:{type:'delay-start',turns:2}}]}";
        var battle = server.battle(setup(
                "'deployment-cards':{hand:1,decks:{red:" + deck + ",blue:" + deck + "}," + map("") + "},"
                        + "'relief-columns':{besieger:'red',columns:[{id:'c',units:['b2'],interceptDay:2,arrivalDay:3}]}",
                leader("ney", "I") + "," + unit("r1", "infantry", "I"),
                leader("mack", "A") + "," + unit("b1", "infantry", "A") + "," + unit("b2", "infantry", "A")));
        battle.send("red", "{type:'play-cards'}");
        battle.send("blue", "{type:'play-cards'}");
        assertThat(started(battle)
                        .attempt("red", "{type:'intercept-column',column:'c',units:['r1']}")
                        .problem())
                .isEqualTo("422 wrong-day");
        return battle;
    }

    /** It ends with an attack in woods unanswered. */
    private static Remote reactions(Client server) {
        var foot = "strength:24,traits:{reactivity:3,melee:4,bases:6,companies:%d}";
        var battle = started(server.battle(setup(
                        "reactions:{}",
                        "{id:'line',arm:'infantry'," + foot.formatted(3) + "},"
                                + "{id:'horse',arm:'cavalry',strength:12,traits:{reactivity:3,melee:5,bases:3,weight:'light'}}",
                        "{id:'picket',arm:'infantry'," + foot.formatted(1) + "},{id:'jaeger',arm:'skirmishers',"
                                + foot.formatted(4) + "}")
                .replaceFirst("\\{", "{dice:'table',")));
        var inWoods = "{type:'declare-attack',unit:'line',target:'picket',distance:5,reach:10,woods:true}";
        battle.send("red", "{type:'end-phase'}");
        battle.send("red", inWoods);
        assertThat(event(battle.send("blue", "{type:'react',option:'stand'}"), "AttackResolved")
                        .get("differential")
                        .asInt())
                .isZero();
        battle.send("red", "{type:'declare-attack',unit:'horse',target:'jaeger',distance:25,reach:32}");
        assertThat(battle.attempt("blue", "{type:'react',option:'form-square',dice:[1]}")
                        .problem())
                .isEqualTo("422 option-closed");
        assertThat(event(battle.send("blue", "{type:'react',option:'fire-and-drop',dice:[1,1,6]}"), "AttackResolved")
                        .get("losses")
                        .asInt())
                .isZero();
        battle.send("red", inWoods);
        return battle;
    }

    /** Soult leaves his fan empty, and Ney, who has just turned, has his column beside it. Davout's corps is still to place. */
    private static Remote fans(Client server) {
        var red = String.join(
                ",",
                leader("ney", "I"),
                TestBattle.units("n", 13, "arm:'infantry',traits:{corps:'I'}"),
                leader("soult", "II"),
                TestBattle.units("s", 3, "arm:'infantry',traits:{corps:'II'}"),
                leader("davout", "III"),
                TestBattle.units("d", 3, "arm:'infantry',traits:{corps:'III'}"));
        var blue = leader("mack", "A") + "," + TestBattle.units("u", 3, "arm:'cavalry',traits:{corps:'A'}");
        var battle = server.battle(setup("'hidden-forces':{" + map("allowance:20") + "}", red, blue));
        battle.send(
                "red",
                "{type:'place-counters',at:{soult:" + hex(2, 25) + ",ney:" + hex(17, 28) + ",davout:" + hex(9, 25)
                        + "}}");
        battle.send(
                "blue",
                "{type:'place-counters',at:{u1:" + hex(2, 12) + ",u2:" + hex(19, 12) + ",u3:" + hex(9, 12) + "}}");
        battle.send("blue", place("mack", 11, 1));
        started(battle).send("red", "{type:'end-phase'}");
        battle.send("red", move("soult", along(2, 24, 13)));
        battle.send("red", "{type:'deploy-formation',leader:'soult',fan:{}}");
        battle.send("red", move("ney", along(17, 27, 13) + "," + hex(18, 12)));
        assertThat(battle.sendExample("red", "deploy-formation")).isTrue();
        assertThat(event(battle.log("red").get(battle.head() - 1), "FormationDeployed")
                        .get("column"))
                .contains(Quoted.json(hex(17, 18)));
        battle.send("red", move("davout", along(9, 24, 13)));
        assertThat(battle.view("red").at("/rules/hidden-forces/fans/0/hexes").findValues("col"))
                .allMatch(col -> Math.abs(col.asInt() - 9) <= 4);
        return battle;
    }

    private static Remote marchAt18Inches(Client server) {
        var battle = started(server.battle(setup(
                "'late-wards':{wards:[{id:'van',side:'red',units:['r1']},{id:'rear',side:'red',units:['r2'],delay:1},{id:'host',side:'blue',units:['b1']}]}",
                TestBattle.units("r", 2, "arm:'infantry'"),
                TestBattle.units("b", 1, "arm:'infantry'"))));
        while (!battle.view("red")
                .get("actions")
                .findValues("example")
                .toString()
                .contains("\"nearestEnemy\":18")) {
            battle.send(battle.view("umpire").at("/waitingFor/0").asText(), "{type:'end-phase'}");
        }
        battle.send("red", "{type:'report-ward-march',pace:'quick-gait',nearestEnemy:18}");
        return battle;
    }

    private static Remote noOfficers(Client server) {
        var battle = started(server.battle("{scenario:'mission-walls'}"));
        IntStream.rangeClosed(1, 6)
                .forEach(n -> battle.send("attackers", "{type:'report-loss',unit:'company-" + n + "'}"));
        assertThat(battle.view("attackers").at("/rules/figure-recycling/sides/attackers"))
                .isEqualTo(Quoted.json("{men:96,officers:0,ready:[]}"));
        battle.send(
                "umpire",
                "{type:'amend',reason:'Rallied',change:{type:'set-unit',side:'attackers',unit:'company-1',status:'on-table',strength:16}}");
        battle.send("attackers", "{type:'report-loss',unit:'company-1',amount:5,officers:5}");
        return battle;
    }

    private static Remote listedVedette(Client server) {
        var battle = server.battle(setup(
                "vedettes:{" + map("") + "}",
                leader("ney", "I") + ",{id:'vedette-of-the-guard',arm:'infantry',traits:{corps:'I',vedette:true}}",
                leader("mack", "A")));
        assertThat(battle.sendExample("red", "enlist")).isTrue();
        assertThat(Quoted.each(battle.view("red").at("/sides/0/units"), "id")).containsExactly("ney");
        return battle;
    }

    /** Entry 4 opens a battle at Capua between the Gauls and Rome. */
    private static Remote atCapua(Client server, String fields) {
        return server.small(fields).round("gauls", march("1-milan", "po", "capua"));
    }

    private static void setBot(Remote war, boolean bot) {
        war.send("umpire", "{type:'set-bot',country:'gauls',bot:" + bot + "}");
    }

    private static void rewind(Remote game, int to) {
        game.send("umpire", "{type:'rewind',to:" + to + ",reason:'A mistake'}");
    }

    private static Remote dicedWithoutHisWord(Client server) {
        var war = atCapua(server, "");
        var battle = war.battles().get(0);
        setBot(war, true);
        rewind(war, 4);
        assertThat(event(battle.send("rome", "{type:'settle-by-dice'}"), "BattleEnded")
                        .get("how")
                        .asText())
                .isEqualTo("dice");
        return war;
    }

    private static Remote waitsForABot(Client server) {
        var war = atCapua(server, "");
        var battle = war.battles().get(0);
        setBot(war, true);
        rewind(battle, 1);
        battle.send("rome", "{type:'settle-by-dice'}");
        assertThat(war.battles()).hasSize(1);
        return war;
    }

    private static Remote reportUnconfirmed(Client server) {
        var war = server.small("");
        war.send("gauls", "{type:'submit-orders',orders:[" + march("1-milan", "po", "capua") + "]}");
        setBot(war, true);
        var battle = war.round().battles().get(0);
        setBot(war, false);
        rewind(battle, 1);
        assertThat(event(battle.send("rome", REPORT_12_0), "BattleEnded")
                        .get("how")
                        .asText())
                .isEqualTo("agreed");
        return war;
    }

    private static void correct(Remote war, int lost) {
        war.send(
                "umpire",
                "{type:'correct-result',battle:'" + war.id() + "-4-1',winner:'rome',losses:{gauls:" + lost
                        + "},reason:'A recount'}");
    }

    /** The Gauls lose 12, mobilise, and are left with a pool of 2. Then their loss is corrected to 2. */
    private static Remote correctedOnce(Client server) {
        var war = atCapua(server, "rules:{mobilisationCost:6}");
        war.battles().get(0).send("umpire", REPORT_12_0);
        assertThat(country(war, "gauls").get("pool").asInt()).isEqualTo(2);
        correct(war, 2);
        return war;
    }

    private static Remote correctedAndBack(Client server) {
        var war = correctedOnce(server);
        correct(war, 12);
        assertThat(country(war, "gauls").get("pool").asInt()).isEqualTo(5);
        return war;
    }

    /** The army goes on to a second battle, which is left open. */
    private static Remote noGeneral(Client server) {
        var war = atCapua(server, "");
        war.battles()
                .get(0)
                .send("umpire", "{type:'report-result',winner:'rome',destroyed:{gauls:['army-1-milan-1']}}");
        assertThat(Quoted.byId(war.view("gauls").get("armies"), "army-1-milan").findValues("general"))
                .noneMatch(JsonNode::asBoolean);
        return war.round("gauls", march("1-milan", "roma"));
    }

    private static Instant deadline(Remote war) {
        return Instant.parse(war.view("umpire").get("deadline").asText());
    }

    private static Remote deadlines(Client server) {
        var soon = ZonedDateTime.now(LONDON).plusMinutes(30);
        var weekly = DateTimeFormatter.ofPattern("EEEE's at' HH:mm', Europe/London'", Locale.UK)
                .format(soon);
        var war = server.small("deadlines:{orders:'" + weekly + "'}");
        war.send("rome", "{type:'submit-orders',orders:[]}");
        war.send("umpire", "{type:'force-deadline'}");
        assertThat(Duration.between(Instant.now(), deadline(war))).isLessThan(Duration.ofHours(1));
        war.send("umpire", "{type:'extend-deadline',by:'P26W'}");
        assertThat(deadline(war).atZone(LONDON).getHour()).isNotEqualTo(soon.getHour());
        newToken(war, "umpire", "gauls");
        assertThat(country(war, "gauls").get("missedDeadlines").asInt()).isEqualTo(1);
        return war;
    }

    private static void newToken(Remote game, String by, String seat) {
        var reply = game.client()
                .call(
                        "POST",
                        game.path() + "/seats/" + seat + "/token",
                        game.tokens().get(by),
                        "");
        game.tokens().put(seat, reply.ok().get("token").asText());
        game.view(seat);
    }

    /** One proposal vanishes, a second is left open, and Rome's seat is claimed. */
    private static Remote proposals(Client server) {
        var war = server.small("");
        newToken(war, "rome", "rome");
        war.send("rome", "{type:'offer-alliance',to:'gauls'}");
        war.send("rome", "{type:'propose',command:{type:'pause'}}");
        war.send("carthage", "{type:'agree',proposal:1}");
        war.send("gauls", "{type:'submit-orders',orders:[]}");
        assertThat(war.view("rome").get("proposals")).isEmpty();
        war.send("rome", "{type:'raise-dispute',entry:1,text:'The map'}");
        war.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:false,text:'No',secretText:'He always asks'}");
        war.send("rome", "{type:'propose',command:{type:'pause'}}");
        return war;
    }
}
