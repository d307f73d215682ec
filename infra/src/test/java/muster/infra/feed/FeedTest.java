package muster.infra.feed;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.OneYear;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** What is published, in what words, and when. */
class FeedTest {
    private static final LocalServer SERVER = LocalServer.fresh();
    private static final GameFeed FEED = new GameFeed(SERVER.services.store);
    private static final String ROME_WON =
            "result: Rome threw back Gauls at Capua, destroying 4 elements without loss.";
    private static final String ALL_AWAITED = " The game waits for Rome, Carthage and Gauls to send orders.";

    private final Map<String, String> cursors = new HashMap<>();

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private static LocalGame campaign(String fields) {
        return SERVER.seeded(1).create(GameRef.CAMPAIGNS, TestCampaign.namedSetup(fields));
    }

    private static LocalGame meetAtCapua(LocalGame war) {
        return war.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
    }

    private static LocalGame romeWinsAtCapua(LocalGame war) {
        var battle = meetAtCapua(war);
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:4}}");
        return battle;
    }

    private static void rerunAsGaulsWin(LocalGame war, LocalGame battle) {
        war.send(
                "umpire",
                "{type:'rerun',reason:'Misheard',edits:[{type:'result',battle:'" + battle.id()
                        + "',winner:'gauls',losses:{gauls:0,rome:1}}]}");
    }

    private static void rewind(LocalGame game, int to) {
        game.send("umpire", "{type:'rewind',reason:'Too soon',to:" + to + "}");
    }

    /** What has come since this test last looked. */
    private List<FeedItem> poll(LocalGame game) {
        var page = FEED.after(game.ref(), cursors.get(game.id()), 1_000);
        cursors.put(game.id(), page.next());
        return page.items();
    }

    private List<String> lines(LocalGame game) {
        return poll(game).stream()
                .map(item -> Words.of(item.type()) + ": " + item.text())
                .toList();
    }

    private List<String> types(LocalGame game) {
        return poll(game).stream().map(item -> Words.of(item.type())).toList();
    }

    @Test
    void aYearIsToldRoundByRoundToItsEnd() {
        assertThat(lines(OneYear.play(campaign(OneYear.FIELDS))))
                .containsExactly(
                        "round: The spring of year 1 began." + ALL_AWAITED,
                        ROME_WON,
                        "round: The summer of year 1 began." + ALL_AWAITED,
                        "force: Fleets clashed off Utica. Carthage lost the Fleet of Utica in a sea fight.",
                        "round: The autumn of year 1 began." + ALL_AWAITED,
                        "year: The campaigning of year 1 ended. Standings: Rome 10, Carthage 6, Gauls 3.",
                        "end: The campaign ended, won by Rome with 10.");
    }

    @Test
    void citiesAlliancesWarAndPeaceAreToldAsTheGazetteTellsThem() {
        var war = campaign("systems:{'declared-war':{}}");
        war.send("rome", "{type:'offer-alliance',to:'carthage'}");
        war.send("carthage", "{type:'offer-alliance',to:'rome'}");
        war.send("gauls", "{type:'declare-war',on:'rome'}");
        war.round();
        meetAtCapua(war).send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:5}}");
        war.round("gauls", "{type:'assault',army:'army-1-milan'}")
                .battles()
                .get(0)
                .send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:1}}");
        war.send("rome", "{type:'offer-peace',to:'gauls'}");
        war.send("gauls", "{type:'offer-peace',to:'rome'}");
        war.round();

        assertThat(String.join("\n", lines(war)))
                .containsPattern("diplomacy: \\w+ and \\w+ .*alli")
                .contains("diplomacy: Gauls declared war on Rome.", "city: Gauls took Capua from Rome.")
                .containsPattern("diplomacy: \\w+ and \\w+ made peace");
    }

    @Test
    void aStormedCityIsTakenAfterItsAssaultIsRevealedAndItsSiegeIsNotGivenUp() {
        var war = campaign("fog:true,systems:{sieges:{}}");
        war.round().round("gauls", march("1-milan", "po", "capua"));
        war.send("rome", "{type:'stand-siege',place:'capua'}");
        poll(war);
        war.round("gauls", "{type:'assault',army:'army-1-milan'}")
                .battles()
                .get(0)
                .send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:1}}");

        assertThat(String.join("\n", lines(war)))
                .containsSubsequence("laid siege to Capua", "Gauls stormed Capua", "Gauls took Capua", "Standings")
                .doesNotContain("gave up");
    }

    @Test
    void aNamesArticleIsSmallInsideASentenceUnlessAPlayerTypedIt() {
        var war = SERVER.campaign("{scenario:'punic-war'}");
        war.send(
                "umpire",
                "{type:'amend',reason:'Ask The Gauls',change:{type:'set-prestige',country:'gauls',prestige:3}}");

        assertThat(String.join("\n", lines(war)))
                .contains("Carthage, the Gauls, the Iberians", "Ask The Gauls. The prestige of the Gauls");
    }

    @Test
    void aReportsMarkdownBecomesPlainText() {
        var battle = romeWinsAtCapua(campaign(""));
        battle.send("rome", "{type:'file-report',text:'# Dawn\\n\\nWe **held**:\\n\\n- the hill\\n\\n3. the ford'}");

        assertThat(lines(battle))
                .endsWith("report: Rome filed a report on the battle.\n\nDawn\nWe held:\n• the hill\n3. the ford");
    }

    @Test
    void aRoundAwaitsNoBotAndEachTurnSaysWhoMoves() {
        var war = campaign("systems:{'order-of-play':{moves:'in-turn'}}");
        var first = poll(war).get(0).awaited();
        assertThat(first).hasSize(1);
        war.send(first.get(0).value(), "{type:'submit-orders',orders:[]}");
        assertThat(lines(war))
                .containsExactly(
                        "turn: Play stands in the spring of year 1. The game waits for Carthage to send orders.");

        var withBot = campaign("");
        withBot.send("umpire", "{type:'set-bot',country:'gauls',bot:true}");
        assertThat(lines(withBot)).endsWith("club: A bot took over Gauls.");
        withBot.round().battles().forEach(battle -> battle.send("umpire", "{type:'report-result',winner:null}"));
        assertThat(lines(withBot)).last().asString().endsWith("waits for Rome and Carthage to send orders.");
    }

    @Test
    void underFogABattleItsReportAndItsRulingComeOnceWhenTheYearOpens() {
        var war = campaign("fog:true");
        var battle = meetAtCapua(war);
        battle.send("gauls", "{type:'raise-dispute',entry:1,text:'Unfair'}");
        battle.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:false,text:'It was fair'}");
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:4}}");
        battle.send("rome", "{type:'file-report',title:'Held',text:'We held.'}");
        war.round();
        assertThat(types(war)).containsExactly("round", "round", "round");

        SERVER.clock.advance(Duration.ofDays(7));
        war.round();

        var opened = poll(war);
        assertThat(opened)
                .extracting(item -> Words.of(item.type()))
                .containsExactly("ruling", "result", "report", "year", "round");
        assertThat(opened.subList(0, 3)).allSatisfy(item -> {
            assertThat(item.revealed()).isTrue();
            assertThat(item.title()).endsWith(" (revealed)");
            assertThat(item.battle()).isEqualTo(battle.id());
            assertThat(item.when().round()).isEqualTo("spring");
            assertThat(Instant.parse(item.time())).isEqualTo(SERVER.clock.instant());
        });
        battle.send("gauls", "{type:'file-report',text:'We ran.'}");
        assertThat(lines(war)).containsExactly("report: Gauls filed a report on the battle.\n\nWe ran.");
        assertThat(types(war.round().round().round())).containsExactly("round", "round", "year", "round");
    }

    @Test
    void aChallengeIsNoSecretUnderFog() {
        var war = campaign("fog:true,systems:{challenges:{mustAccept:true}}");
        war.send("carthage", "{type:'challenge',opponent:'rome',place:'roma'}");
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'carthage'}");
        battle.send("rome", "{type:'file-report',text:'Next time.'}");

        assertThat(types(war)).containsExactly("round", "result", "city", "report");
        assertThat(types(war.round().round().round())).doesNotContain("result", "report");
    }

    @Test
    void aChallengeThatARewindVoidedIsHiddenAgainWithItsReports() {
        var war = campaign("fog:true,systems:{challenges:{mustAccept:true}}");
        war.send("carthage", "{type:'challenge',opponent:'rome',place:'roma'}");
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'carthage'}");
        rewind(war, 1);
        battle.send("umpire", "{type:'file-report',text:'Never fought.'}");

        assertThat(battle.tryView("spectator").problem()).endsWith("no-such-game");
        assertThat(types(war.round().round().round())).doesNotContain("report");
    }

    @Test
    void anAmendmentGivesItsReasonAtOnceAndASecretChangeWhenThatOpens() {
        var amend = "{type:'amend',reason:'Miscounted',change:{type:'set-prestige',country:'rome',prestige:17}}";
        var open = campaign("");
        var fogged = campaign("fog:true");
        open.send("umpire", amend);
        fogged.send("umpire", amend);

        var whole = lines(open).get(1);
        assertThat(whole)
                .startsWith("correction: The game was amended: Miscounted. ")
                .contains("17");
        assertThat(lines(fogged)).endsWith("correction: The game was amended: Miscounted.");
        assertThat(lines(fogged.round().round().round())).containsOnlyOnce(whole);
    }

    @Test
    void aCorrectedResultIsOneItemThatNamesItsBattle() {
        var war = campaign("");
        var battle = romeWinsAtCapua(war);
        poll(war);

        war.send("umpire", "{type:'correct-result',battle:'" + battle.id() + "',winner:'gauls',reason:'Swapped'}");

        assertThat(poll(war)).singleElement().satisfies(item -> {
            assertThat(item.text()).contains("Swapped", "now counts as won by Gauls");
            assertThat(item.battle()).isEqualTo(battle.id());
        });
        assertThat(lines(battle)).endsWith("correction: The result was corrected to a win for Gauls: Swapped");
    }

    @Test
    void aRewindTakesNothingOutAndSaysWhoIsAwaited() {
        var war = campaign("");
        romeWinsAtCapua(war);
        var before = poll(war);

        rewind(war, 1);

        assertThat(lines(war))
                .containsExactly("correction: The game went back to entry 1: Too soon. Play stands in the spring of"
                        + " year 1." + ALL_AWAITED);
        assertThat(FEED.after(war.ref(), null, before.size()).items()).isEqualTo(before);
    }

    @Test
    void aMoveTakenBackIsCorrectedOnlyIfItWasPublished() {
        var war = campaign("");
        war.send("rome", "{type:'submit-orders',orders:[]}");
        war.send("rome", "{type:'take-back'}");
        assertThat(types(war)).containsExactly("round");

        var battle = meetAtCapua(campaign(""));
        List.of("gauls", "rome").forEach(side -> battle.send(side, "{type:'ready'}"));
        List.of("gauls", "rome").forEach(side -> battle.send(side, "{type:'end-turn'}"));
        battle.send("rome", "{type:'take-back'}");

        assertThat(types(battle)).containsExactly("turn", "turn", "correction");
    }

    @Test
    void aRerunIsOneCorrectionHoweverManyYearsItPlaysAgain() {
        for (var fields : List.of("fog:false", "fog:true", "fog:true,years:1")) {
            var war = campaign(fields);
            var battle = romeWinsAtCapua(war);
            war.round().round();
            assertThat(lines(war)).containsOnlyOnce(ROME_WON);

            rerunAsGaulsWin(war, battle);

            assertThat(lines(war))
                    .singleElement()
                    .asString()
                    .startsWith("correction: The game was played again with a fix: Misheard.")
                    .contains("Gauls");
        }
    }

    @Test
    void aYearRevealsOnlyThePlayThatThenStands() {
        var war = campaign("fog:true");
        romeWinsAtCapua(war);
        rewind(war, 1);
        rerunAsGaulsWin(war, romeWinsAtCapua(war));
        assertThat(types(war)).doesNotContain("result");

        assertThat(lines(war.round().round()))
                .filteredOn(line -> line.startsWith("result"))
                .containsExactly("result: Gauls defeated Rome at Capua, destroying 1 element without loss.");
    }

    @Test
    void aYearThatOpensTwiceRevealsNothingTwice() {
        var war = campaign("fog:true");
        var battle = romeWinsAtCapua(war);
        battle.send("rome", "{type:'file-report',text:'We held.'}");
        int autumn = war.round().head();
        assertThat(types(war.round())).containsOnlyOnce("result", "report");

        rewind(war, autumn);
        battle.send("gauls", "{type:'file-report',text:'We ran.'}");
        assertThat(types(war)).containsExactly("correction");

        assertThat(lines(war.round())).hasSize(3).startsWith("report: Gauls filed a report on the battle.\n\nWe ran.");
    }

    @Test
    void aRerunThatStopsRevealsNeitherAnOldResultAgainNorALaterYearsSecrets() {
        var war = campaign("fog:true");
        romeWinsAtCapua(war);
        war.send("carthage", "{type:'submit-orders',orders:[]}");
        int orders = war.head();
        war.round().round();
        war.send("rome", "{type:'raise-dispute',entry:1,text:'Unfair'}");
        war.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:false,text:'No',secretText:'Year two'}");
        assertThat(lines(war)).containsOnlyOnce(ROME_WON);

        war.send(
                "umpire",
                "{type:'rerun',reason:'Lost orders',edits:[{type:'replace',entry:" + orders
                        + ",command:{type:'submit-orders',orders:[" + march("1-carthago", "zama", "cannae")
                        + "]}},{type:'replace',entry:" + (orders + 1) + ",command:{type:'submit-orders',orders:["
                        + march("1-roma", "capua", "cannae") + "]}}]}");
        assertThat(lines(war)).singleElement().asString().contains("still to be fought");
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'carthage',losses:{rome:1}}");

        assertThat(String.join("\n", lines(war.round())))
                .containsOnlyOnce("result:")
                .containsPattern("result: Carthage .* at Cannae")
                .doesNotContain("Year two");
        assertThat(String.join("\n", lines(war.round().round().round()))).containsOnlyOnce("Year two");
    }

    @Test
    void aBattlesOwnFeedHasItsTurnsItsResultAndItsReports() {
        var battle = meetAtCapua(campaign(""));
        List.of("gauls", "rome").forEach(side -> battle.send(side, "{type:'ready'}"));
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:4}}");
        battle.send("rome", "{type:'file-report',title:'Held',text:'" + "x".repeat(5_000) + "'}");
        battle.send("umpire", "{type:'withdraw-report',seat:'rome'}");

        var lines = lines(battle);

        assertThat(lines.get(0)).startsWith("turn: Turn 1 began. The game waits for Gauls to ");
        assertThat(lines.subList(1, lines.size()))
                .containsExactly(
                        "result: Rome won the battle: Gauls lost 4 and Rome lost 0.",
                        "report: Rome filed a report on the battle: Held\n\n" + "x".repeat(600) + "…",
                        "report: Rome's report on the battle was withdrawn.");
    }

    @Test
    void longTextsEndAPageEarlyAndTheNextGoesOn() {
        var war = campaign("");
        var amend = "{type:'amend',reason:'" + "é".repeat(4_000)
                + "',change:{type:'set-prestige',country:'rome',prestige:1}}";
        war.sendAll(140, i -> List.of("umpire", amend));

        var first = poll(war);

        assertThat(first.size()).isBetween(101, 140);
        assertThat(poll(war)).hasSize(141 - first.size());
    }
}
