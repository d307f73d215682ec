package muster.campaign;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import muster.battle.Side;
import muster.campaign.round.diplomacy.SendLetter;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.countries.Country;
import muster.campaign.state.time.Season;
import muster.game.Refusal;
import muster.game.Roll;
import muster.game.Seat;
import muster.game.desk.Rerun;
import muster.rerun.RerunBattles;
import muster.rerun.RerunTrial;
import muster.testing.Quoted;
import muster.testing.RandomEdits;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RerunTest {
    private static final Seat ROME = new Seat("rome");
    private static final String GAULS_WON = "{type:'result',battle:'war-4-1',winner:'gauls',losses:{gauls:1,rome:5}}";

    private static TestCampaign named(String fields) {
        return TestCampaign.of(TestCampaign.namedSetup(fields), 1, false);
    }

    /** Entry 4 opens the battle of Capua, and entry 5 has Rome win it. The Gauls fall back to the Po. */
    private static TestCampaign afterCapua(String fields) {
        return named(fields).round("gauls", march("1-milan", "po", "capua")).settle("capua", "rome", "gauls:5,rome:1");
    }

    private static String command(String edits) {
        return "{type:'rerun',reason:'A mistake.',edits:[" + edits + "]}";
    }

    private static void rerun(TestCampaign war, String edits) {
        war.send("umpire", command(edits));
    }

    private static List<String> told(TestCampaign war, String seat, String field) {
        var own = war.events(seat, "RerunChanged").stream()
                .filter(event -> event.get("seat").asText().equals(seat))
                .toList();
        return own.get(own.size() - 1)
                .get(field)
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    private static RerunTrial.Tried<Campaign> preview(TestCampaign war, String seat, String command) {
        var request = war.game.request(Seat.UMPIRE, Quoted.object(command));
        return war.reruns().preview(new Seat(seat), (Rerun) TestCampaign.CLERK
                .wire()
                .submission(request.command(), Seat.UMPIRE, Seat.UMPIRE)
                .command());
    }

    private static int entryOf(TestCampaign war, String seat, String type, int nth) {
        return RandomEdits.standing(war.game).stream()
                .filter(written -> written.entry().seat().value().equals(seat)
                        && written.stored().command().get("type").asText().equals(type))
                .toList()
                .get(nth)
                .entry()
                .n();
    }

    @Test
    void aResultEnteredTheWrongWayRoundIsPutRightAndLaterOrdersStand() {
        var war = afterCapua("")
                .round(
                        "carthage",
                        march("1-carthago", "zama"),
                        "rome",
                        march("1-capua", "cannae") + "," + march("1-roma", "po", "milan"));
        var battle = war.gameOf(new BattleKey("4-1"));
        war.settle("po", "rome", "gauls:2");
        war.send(battle, "rome", "{type:'file-report',text:'A hard day.'}");

        rerun(war, GAULS_WON);

        assertThat(war.at("1-milan")).isEqualTo("capua");
        assertThat(war.at("1-carthago")).isEqualTo("zama");
        assertThat(war.country("gauls").get("prestige").asInt()).isEqualTo(4);
        assertThat(battle.view(ROME).at("/correction/winner").asText()).isEqualTo("gauls");
        assertThat(battle.game().desk().docket().reporters()).containsExactly(ROME);
        assertThat(war.games().get(2).view(ROME).at("/result/how").asText()).isEqualTo("annulled");
        assertThat(told(war, "carthage", "differences"))
                .contains(
                        "The battle of Capua, spring year 1, is won by Gauls, not by Rome.",
                        "The battle of Po, summer year 1, no longer happens.",
                        "The prestige of Gauls is 4, not 0.");
    }

    @Test
    void anOrderThatNoLongerFitsLapsesAloneAndOnlyItsCountryIsTold() {
        var war = afterCapua("").round("rome", march("1-capua", "cannae") + "," + march("1-roma", "po"));

        rerun(war, "{type:'result',battle:'war-4-1',winner:'gauls',losses:{gauls:1,rome:12}}");

        assertThat(war.at("1-roma")).isEqualTo("po");
        assertThat(told(war, "rome", "lapsed"))
                .containsExactly(
                        "In the summer of year 1, an order of Rome lapses: Army of Capua is no longer in the field.");
        assertThat(told(war, "carthage", "lapsed")).isEmpty();
    }

    @Test
    void ordersThatNeverArrivedCountNoMissAndTheDeadlineDoesNotFallOnTheNextRound() {
        var war = named("deadlines:{orders:'P2D',battles:'P2D'}");
        war.send("rome", "{type:'submit-orders',orders:[]}");
        war.send("gauls", "{type:'submit-orders',orders:[]}");
        war.after(Duration.ofDays(3));
        assertThat(war.country("carthage").get("missedDeadlines").asInt()).isEqualTo(1);

        rerun(
                war,
                "{type:'insert',before:4,seat:'carthage',command:{type:'submit-orders',orders:["
                        + march("1-carthago", "zama") + "]}}");

        assertThat(war.at("1-carthago")).isEqualTo("zama");
        assertThat(war.view("rome").get("round").asText()).isEqualTo("summer");
        assertThat(war.play().countries()).allMatch(country -> country.misses() == 0);
        assertThat(told(war, "umpire", "lapsed")).isEmpty();
        assertThat(war.game.game().desk().halt().deadline()).isEqualTo(war.game.time.plus(Duration.ofDays(2)));
    }

    @Test
    void aMissIsCountedOnceAndAPauseNeitherStopsARerunNorIsLifted() {
        var war = named("deadlines:{orders:'P2D',battles:'P2D'}");
        war.send("rome", "{type:'submit-orders',orders:[]}");
        war.after(Duration.ofDays(3));
        war.send("umpire", "{type:'pause'}");

        rerun(war, "{type:'replace',entry:2,command:{type:'submit-orders',orders:[" + march("1-roma", "po") + "]}}");

        assertThat(war.at("1-roma")).isEqualTo("po");
        assertThat(war.play().countries()).map(Country::misses).containsExactly(0, 1, 1);
        assertThat(war.view("rome").get("paused").asBoolean()).isTrue();
    }

    /** Rome stays at home in year 1, and marches in year 2. An edit of entry 4 sends the Gauls against it. */
    private static TestCampaign quietYear(String fields) {
        var war = named(fields)
                .round()
                .round("carthage", march("1-carthago", "zama"))
                .holdUntil(2);
        war.send("rome", "{type:'send-letter',to:['gauls'],text:'Keep out.'}");
        war.send("rome", "{type:'submit-orders',orders:[" + march("2-roma", "po") + "]}");
        return war;
    }

    private static final String GAULS_ATTACK =
            "{type:'replace',entry:4,command:{type:'submit-orders',orders:[" + march("1-milan", "po", "capua") + "]}}";

    @Test
    void aBattleThatNobodyHasFoughtStopsItAndOldOrdersComeBackAsDrafts() {
        var war = quietYear("");

        rerun(war, GAULS_ATTACK);

        assertThat(war.lastEvent("spectator", "RerunFinished").get("outcome").asText())
                .isEqualTo("stopped");
        assertThat(war.view("rome").get("stage").asText()).isEqualTo("battles");
        assertThat(RandomEdits.standing(war.game))
                .flatMap(written -> written.entry().eventsOf(SendLetter.LetterSent.class))
                .hasSize(1);
        war.settle("capua", "rome", "gauls:4");
        assertThat(war.view("carthage").at("/drafts/carthage/0/route/0").asText())
                .isEqualTo("zama");
        assertThat(war.view("rome").get("drafts")).isEmpty();
        war.holdUntil(2);
        assertThat(war.view("rome").at("/drafts/rome/0/army").asText()).isEqualTo("army-2-roma");
    }

    @Test
    void theDiceCanSettleItInstead() {
        var war = quietYear("");

        war.send("umpire", command(GAULS_ATTACK).replace("edits:", "newBattles:'dice',edits:"));

        assertThat(war.play().year()).isEqualTo(2);
        assertThat(war.play().orders().sealed()).containsOnlyKeys(ROME);
        assertThat(war.games().get(1).view(ROME).at("/result/how").asText()).isEqualTo("dice");
    }

    @Test
    void thePresentYearsOrdersAndSeedStayShutUntilItEndsWhileTheYearsPlayedAgainOpen() {
        var war = quietYear("");
        var seed = war.game.game().desk().secrets().commitment();
        int orders = war.head();
        rerun(war, GAULS_ATTACK);
        int putBy = war.head() - 1;
        war.settle("capua", "rome", "gauls:4").holdUntil(2);

        var secrets = war.game.game().desk().secrets();
        assertThat(secrets.commitment()).isEqualTo(seed);
        for (var written : war.game.entries) {
            int n = written.entry().n();
            boolean ofYearTwo = written.stored().body().toString().contains("army-2-roma");
            assertThat(secrets.opened(n) && ofYearTwo)
                    .as("entry %d gives year 2 away", n)
                    .isFalse();
        }
        assertThat(List.of(orders, orders + 1, putBy, putBy + 1)).noneMatch(secrets::opened);
        assertThat(List.of(orders + 2, putBy + 2)).allMatch(secrets::opened);

        war.holdUntil(3);
        assertThat(war.game.game().desk().secrets().openedThrough()).isEqualTo(war.head() - 1);
        assertThat(war.events("spectator", "SeedRevealed"))
                .anyMatch(event -> event.get("commitment").asText().equals(seed));
    }

    @Test
    void aBattleWhoseArmiesNowDifferKeepsItsLossesAsFarAsThereAreUnits() {
        var war = afterCapua("").round();
        String fewer =
                "{type:'insert',before:2,seat:'umpire',command:{type:'amend',reason:'Miscounted',change:{type:'set-strength',army:'army-1-milan',strength:3}}}";

        var battles = preview(war, "umpire", command(fewer)).run().battles(war.game.sight(Seat.UMPIRE), "war");
        rerun(war, fewer);

        assertThat(battles.changed())
                .singleElement()
                .matches(battle -> "war-4-1".equals(battle.id()) && battle.atTheTable() && !battle.thrownAway());
        assertThat(war.army("1-milan").isMissingNode()).isTrue();
        assertThat(war.gameOf(new BattleKey("4-1")).view(ROME).at("/correction/losses"))
                .isEqualTo(Quoted.object("{gauls:3,rome:1}"));

        rerun(war, "{type:'drop',entry:" + entryOf(war, "umpire", "amend", 0) + "}");
        assertThat(war.strength("1-milan")).isEqualTo(7);
        assertThat(war.gameOf(new BattleKey("4-1")).view(ROME).has("correction"))
                .isFalse();
    }

    @Test
    void aDicedBattleIsDicedAgainInItsOwnLogWithTheFacesThatItHad() {
        var war = named("rules:{battles:'dice'}").round("gauls", march("1-milan", "po", "capua"));
        var battle = war.gameOf(new BattleKey("4-1"));
        var first = battle.last().entry();

        rerun(
                war,
                "{type:'insert',before:2,seat:'umpire',command:{type:'amend',reason:'r',change:{type:'set-strength',army:'army-1-milan',strength:11}}}");

        assertThat(war.games()).hasSize(2);
        assertThat(battle.play().sides().get(0).units()).hasSize(11);
        var kept = battle.last().entry().rolls().stream()
                .filter(roll -> roll.source() == Roll.Source.KEPT)
                .toList();
        assertThat(kept).hasSizeGreaterThanOrEqualTo(22).allSatisfy(roll -> {
            assertThat(roll.first().entry()).isEqualTo(first.n());
            assertThat(first.rolls().get(roll.first().k()))
                    .matches(was -> was.face() == roll.face() && was.purpose().equals(roll.purpose()));
        });
    }

    @Test
    void aBattleThatIsBeingFoughtGoesOnUnlessItsArmiesChange() {
        var war = named("").round("gauls", march("1-milan", "po", "capua"));
        var battle = war.battleAt("capua");
        war.send(battle, "gauls", "{type:'ready'}");

        rerun(
                war,
                "{type:'replace',entry:3,command:{type:'submit-orders',orders:[" + march("1-carthago", "zama") + "]}}");
        assertThat(war.battleAt("capua")).isSameAs(battle);
        assertThat(battle.play().sides().get(0).ready()).isTrue();

        var more = "{type:'replace',entry:" + entryOf(war, "rome", "submit-orders", 0)
                + ",command:{type:'submit-orders',orders:[" + march("1-roma", "capua") + "]}}";
        assertThat(preview(war, "umpire", command(more))
                        .run()
                        .battles(war.game.sight(Seat.UMPIRE), "war")
                        .changed())
                .singleElement()
                .matches(RerunBattles.RerunBattle::thrownAway);
        rerun(war, more);
        assertThat(battle.play().side(ROME).units()).hasSize(24);
        assertThat(battle.play().sides()).noneMatch(Side::ready);
        assertThat(war.settle("capua", "rome", "gauls:4")
                        .view("rome")
                        .get("round")
                        .asText())
                .isEqualTo("summer");
    }

    @Test
    void anArmyThatWasRaisedLaterKeepsItsIdSoItsOrdersStand() {
        var war = named("rules:{mobilisation:'ordered',mobilisationCost:2}").round();
        war.send("rome", "{type:'mobilise'}");
        war.round("rome", march("1-roma.e5", "po"));

        rerun(war, "{type:'insert',before:5,seat:'rome',command:{type:'mobilise'}}");

        assertThat(war.at("1-roma.e5")).isEqualTo("po");
        assertThat(war.places("armies", "rome")).containsExactlyInAnyOrder("roma", "capua", "roma", "po");
    }

    @Test
    void aCountryThatJoinedKeepsItsSeat() {
        var war = named("")
                .round()
                .amend("{type:'add-country',country:{id:'greeks',name:'Greeks',capital:'zama'},cities:['zama']}")
                .holdUntil(2);
        int seats = war.events("umpire", "SeatAdded").size();

        rerun(war, "{type:'drop',entry:2}");

        assertThat(war.country("greeks").isMissingNode()).isFalse();
        assertThat(war.events("umpire", "SeatAdded")).hasSize(seats);
        assertThat(told(war, "rome", "lapsed"))
                .containsExactly("Rome has no orders for the spring of year 1, and holds.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {type:'drop',entry:99} | There is no entry 99
            {type:'drop',entry:1} | set the game up
            {type:'drop',entry:2} | An earlier edit changes the same entry
            {type:'drop',entry:5} | the server's own
            {type:'drop',entry:6} | no move in the play
            {type:'result',battle:'war-9-9',winner:null} | no battle with that id
            {type:'result',battle:'war-4-1',winner:'carthage'} | not a side
            {type:'result',battle:'war-4-1',winner:'rome',losses:{rome:13}} | can't have lost 13
            {type:'insert',before:3,seat:'persia',command:{type:'mobilise'}} | no player or umpire
            {type:'replace',entry:3,command:{type:'submit-orders',orders:[{type:'march',army:'army-1-roma',route:['po']}]}} | army-1-roma
            """)
    void aBadEditIsRefusedByItsPlace(String edit, String why) {
        var war = afterCapua("");
        war.send("rome", "{type:'note',text:'Well fought.'}");

        var refusal = war.refusal(
                "umpire", command("{type:'replace',entry:2,command:{type:'submit-orders',orders:[]}}," + edit));

        assertThat(refusal.code()).isEqualTo("faulty-edit");
        assertThat(refusal.faults())
                .singleElement()
                .matches(fault -> fault.pointer().equals("/edits/1"));
        assertThat(refusal.detail()).contains(why);
    }

    @ParameterizedTest
    @CsvSource({"false, 3", "true, 4"})
    void theListedExampleIsAcceptedAfterANote(boolean secret, int named) {
        var war = named("");
        war.send("gauls", "{type:'note',text:'Ready when you are.'}");
        war.send("rome", "{type:'submit-orders',orders:[]}");
        war.send("rome", "{type:'note',text:'Wait and see.',secret:" + secret + "}");
        var example = war.actions("umpire", "rerun").get(0).get("example");

        war.send("umpire", example.toString());

        assertThat(example.at("/edits/0/entry").asInt()).isEqualTo(named);
        assertThat(told(war, "rome", "lapsed")).hasSize(secret ? 1 : 0);
        assertThat(told(war, "gauls", "lapsed")).isEmpty();
    }

    @Test
    void aProposalDoesNotTellASecretNoteFromSecretOrders() {
        for (var secret :
                List.of("{type:'note',text:'Wait and see.',secret:true}", "{type:'submit-orders',orders:[]}")) {
            var war = named("umpire:'none'");
            war.send("gauls", secret);

            war.send("rome", "{type:'propose',command:" + command("{type:'drop',entry:2}") + "}");
            war.send("gauls", "{type:'agree',proposal:1}");
            war.send("carthage", "{type:'agree',proposal:1}");

            assertThat(told(war, "rome", "lapsed")).isEmpty();
        }
    }

    @Test
    void playersWithNoUmpireProposeItAndTheirEarlierProposalsAreRepeated() {
        var war = named("umpire:'none'").round("gauls", march("1-milan", "po", "capua"));
        war.send(war.battleAt("capua"), "gauls", "{type:'report-result',winner:'rome',losses:{gauls:5,rome:1}}");
        war.send(war.battleAt("capua"), "rome", "{type:'confirm-result'}");
        int proposal = 0;
        assertThat(war.code("rome", "{type:'propose',command:" + command("{type:'drop',entry:5}") + "}"))
                .isEqualTo("faulty-edit");
        for (var proposed : List.of(
                "{type:'amend',reason:'r',change:{type:'set-pool',country:'carthage',pool:9}}", command(GAULS_WON))) {
            war.send("rome", "{type:'propose',command:" + proposed + "}");
            war.send("gauls", "{type:'agree',proposal:" + ++proposal + "}");
            war.send("carthage", "{type:'agree',proposal:" + proposal + "}");
        }

        assertThat(war.at("1-milan")).isEqualTo("capua");
        assertThat(war.country("carthage").get("pool").asInt()).isEqualTo(9);
    }

    @Test
    void anySeatMayAskWhatIfOfTheOpenedPartAndThatRunEndsThere() {
        var war = afterCapua("").holdUntil(2).round("rome", march("2-roma", "po"));
        int head = war.head();

        var tried = preview(war, "spectator", command(GAULS_WON));

        assertThat(tried.run().game().play().season().is(Season.CampaignStage.BETWEEN_YEARS))
                .isTrue();
        assertThat(tried.differences())
                .contains("The prestige of Gauls is 4, not 0.")
                .noneMatch(text -> text.contains("year 2"));
        assertThat(tried.uncertain()).isEmpty();
        assertThat(war.head()).isEqualTo(head);
        for (var seat : List.of("rome", "spectator")) {
            assertThat(catchThrowableOfType(
                                    Refusal.class,
                                    () -> preview(war, seat, command(GAULS_WON + ",{type:'drop',entry:" + head + "}")))
                            .code())
                    .isEqualTo("not-opened");
        }
    }

    @Test
    void aWhatIfSaysWhichDifferencesHangOnNewDice() {
        var war = named("rules:{battles:'dice'}").round();
        var edits = GAULS_ATTACK + ",{type:'replace',entry:3,command:{type:'submit-orders',orders:["
                + march("1-carthago", "zama") + "]}}";

        var tried = preview(war, "umpire", command(edits));

        var certain = "Army of Carthago (Carthage) stands at Zama, not Carthago.";
        assertThat(tried.run().newRolls(tried.sight())).isPositive();
        assertThat(tried.differences()).contains(certain);
        assertThat(tried.uncertain()).doesNotContain(certain).anyMatch(text -> text.startsWith("The battle of Capua"));
    }

    @Test
    void aBlindUmpiresPreviewNeverCarriesOutOrdersThatAreStillSealed() {
        var war = afterCapua("umpire:'blind'");
        war.send("rome", "{type:'submit-orders',orders:[" + march("1-roma", "po") + "]}");
        war.send("carthage", "{type:'submit-orders',orders:[]}");

        var tried = preview(war, "umpire", command(GAULS_WON));

        assertThat(tried.differences()).contains("The prestige of Gauls is 4, not 0.");
        assertThat(tried.run().game().play().orders().sealed()).isEmpty();
        var probe = "{type:'insert',before:" + war.head() + ",seat:'gauls',command:{type:'submit-orders',orders:[]}}";
        assertThat(catchThrowableOfType(Refusal.class, () -> preview(war, "umpire", command(probe)))
                        .code())
                .isEqualTo("not-opened");
    }

    @Test
    void aCampaignThatHasEndedCanGetAnotherWinner() {
        var war = afterCapua("years:1").round().round();
        assertThat(war.view("rome").at("/result/winners/0").asText()).isEqualTo("rome");

        rerun(war, "{type:'result',battle:'war-4-1',winner:'gauls',losses:{gauls:0,rome:12}}");

        assertThat(told(war, "rome", "differences").get(0)).isEqualTo("The campaign is won by Gauls, not by Rome.");
        assertThat(war.view("rome").get("openedThrough").asInt()).isEqualTo(war.head());
    }

    @Test
    void aBattleThatFogHidesAgainIsNotToldAsGone() {
        var war = afterCapua("fog:true")
                .round("carthage", march("1-carthago", "zama", "cannae"))
                .holdUntil(2);

        rerun(
                war,
                "{type:'replace',entry:" + entryOf(war, "rome", "submit-orders", 1)
                        + ",command:{type:'submit-orders',orders:[" + march("1-roma", "po") + "]}}");

        assertThat(war.play().year()).isEqualTo(1);
        assertThat(told(war, "carthage", "differences")).isNotEmpty().noneMatch(text -> text.contains("battle of"));
    }
}
