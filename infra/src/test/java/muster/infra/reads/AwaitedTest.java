package muster.infra.reads;

import static muster.testing.Awaiting.lines;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.infra.games.GameRef;
import muster.testing.Awaiting;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Quoted;
import muster.testing.Receiver;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** Who is awaited and for what, as each seat reads it and is told of it. */
class AwaitedTest {
    private static final LocalServer SERVER = LocalServer.fresh();
    private static final Receiver RECEIVER = new Receiver();
    private static final String WIN = "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}";
    private static final String DISPUTE = "{type:'raise-dispute',entry:1,text:'We won'}";
    private static final String RULING = "{type:'rule-on-dispute',dispute:1,upheld:false,text:'No'}";

    @AfterAll
    static void close() {
        RECEIVER.close();
        SERVER.close();
    }

    private static LocalGame war(String fields) {
        return SERVER.create(GameRef.CAMPAIGNS, TestCampaign.namedSetup(fields));
    }

    private static LocalGame atCapua(String fields) {
        return war(fields).round("gauls", march("1-milan", "po", "capua"));
    }

    /** Carthage attacks Rome, and the Gauls fight for Rome. */
    static LocalGame alliedAtCapua(LocalGame war) {
        List.of(
                        "type:'set-alliance',between:['rome','gauls'],allied:true",
                        "type:'move-army',army:'army-1-carthago',to:'cannae'",
                        "type:'raise-army',country:'gauls',place:'capua',strength:6")
                .forEach(change -> war.send("umpire", "{type:'amend',reason:'r',change:{" + change + "}}"));
        return war.round("carthage", march("1-carthago", "capua")).battles().get(0);
    }

    @Test
    void aReportedResultAwaitsTheOtherSideAloneUntilItIsRejected() {
        var war = atCapua("deadlines:{battles:'P3D'}");
        var battle = war.battles().get(0);
        var awaiting = new Awaiting(war, RECEIVER);
        var tag = awaiting.tag("carthage");

        battle.send("gauls", WIN);

        for (var seat : war.tokens().keySet()) {
            assertThat(lines(war, seat)).containsExactly("rome: confirm or reject the result in the battle of Capua");
            assertThat(lines(battle, seat)).containsExactly("rome: confirm or reject the result");
            assertThat(awaiting.me(seat)).isEqualTo(seat.equals("rome"));
            assertThat(awaiting.battleEvents(seat))
                    .map(event -> event.get("waitingFor").toString())
                    .containsExactly("[\"rome\"]");
        }
        assertThat(awaiting.tag("carthage")).isNotEqualTo(tag);
        assertThat(awaiting.notices()).containsExactly("rome awaited result");
        assertThat(awaiting.reminded()).containsExactly("rome");
        assertThat(Awaiting.todo(war, "rome").get(0).get("summary").asText()).contains("stands at the deadline");

        battle.send("rome", "{type:'reject-result'}");
        assertThat(awaiting.notices()).contains("gauls awaited battle");
        assertThat(lines(war, "carthage"))
                .containsExactly("rome: fight the battle of Capua", "gauls: fight the battle of Capua");
    }

    @Test
    void aChallengeAndThenItsResultCallTheOpponentThoughTheRoundWaitsForNeither() {
        var war = war("deadlines:{orders:'P7D'},systems:{challenges:{}}");
        war.send("rome", "{type:'submit-orders',orders:[]}");
        var awaiting = new Awaiting(war, RECEIVER);
        assertThat(awaiting.me("rome")).isFalse();

        war.send("carthage", "{type:'challenge',opponent:'rome',place:'roma'}");
        assertThat(awaiting.me("rome")).isTrue();
        assertThat(awaiting.notices()).containsExactly("rome awaited offer");
        assertThat(lines(war, "spectator")).last().isEqualTo("rome: answer a challenge from Carthage");

        war.sendExample("rome", "accept-challenge");
        awaiting.notices();
        war.battles().get(0).send("carthage", "{type:'report-result',winner:'carthage'}");
        assertThat(awaiting.me("rome")).isTrue();
        assertThat(awaiting.notices()).containsExactly("rome awaited result");
        assertThat(awaiting.reminded()).containsExactly("carthage", "gauls");
    }

    @Test
    void anOfferOfAllianceIsKnownOnlyToItsParties() {
        var war = war("");
        war.send("rome", "{type:'submit-orders',orders:[]}");
        var awaiting = new Awaiting(war, RECEIVER);

        war.send("gauls", "{type:'offer-alliance',to:'rome'}");

        assertThat(awaiting.notices()).containsExactly("rome awaited offer secretly");
        assertThat(lines(war, "gauls")).contains("rome: answer an offer of alliance from Gauls");
        assertThat(war.view("carthage").get("waitingFor")).isEqualTo(Quoted.json("['carthage','gauls']"));
    }

    @Test
    void anAllyWithASayIsAwaitedInTheCampaign() {
        var war = war("rules:{alliesHaveASay:true}");
        var battle = alliedAtCapua(war);
        var awaiting = new Awaiting(war, RECEIVER);

        battle.send("rome", "{type:'ready'}");
        assertThat(awaiting.battleEvents("gauls")).hasSize(1);
        battle.send("rome", "{type:'report-result',winner:'carthage',losses:{rome:10,carthage:1}}");

        assertThat(war.view("rome").get("waitingFor")).isEqualTo(Quoted.json("['carthage','gauls']"));
        assertThat(awaiting.me("gauls")).isTrue();
        assertThat(awaiting.notices()).containsExactly("carthage awaited result", "gauls awaited result");
    }

    @Test
    void whatIsDoneInASettledBattleReachesEveryStreamAndADisputeAwaitsTheUmpire() {
        var war = atCapua("");
        var battle = war.battles().get(0);
        battle.send("umpire", WIN);
        war.round().round().round();
        var awaiting = new Awaiting(war, RECEIVER);
        Runnable heardByAll = () -> war.tokens()
                .keySet()
                .forEach(seat -> assertThat(awaiting.battleEvents(seat))
                        .map(event -> event.get("battle").asText())
                        .containsExactly(battle.id()));

        battle.send("rome", DISPUTE);
        heardByAll.run();
        assertThat(awaiting.me("umpire")).isTrue();
        assertThat(awaiting.notices()).containsExactly("umpire awaited dispute");
        assertThat(lines(battle, "gauls")).containsExactly("umpire: rule on a dispute from Rome");
        assertThat(lines(war, "carthage"))
                .last()
                .isEqualTo("umpire: rule on a dispute from Rome in the battle of Capua, spring year 1");

        battle.send("umpire", RULING);
        heardByAll.run();
        assertThat(awaiting.me("umpire")).isFalse();

        assertThat(battle.sendExample("gauls", "file-report")).isTrue();
        heardByAll.run();
    }

    @Test
    void withNoUmpireADisputeAwaitsBothSidesAndThenOnlyTheMissingVote() {
        var war = atCapua("umpire:'none'");
        var battle = war.battlesIn(war.view("rome")).get(0);
        battle.send("gauls", WIN);
        battle.send("rome", "{type:'confirm-result'}");
        war.round();

        battle.send("rome", DISPUTE);
        assertThat(lines(battle, "spectator"))
                .containsExactlyInAnyOrder("rome: rule on a dispute from Rome", "gauls: rule on a dispute from Rome");

        battle.send("gauls", "{type:'propose',command:" + RULING + "}");
        assertThat(lines(war, "spectator"))
                .filteredOn(line -> !line.endsWith("send orders"))
                .containsExactly("rome: vote on a proposal from Gauls in the battle of Capua, spring year 1");
    }

    @Test
    void fogHidesABattlesTasksAndItsChangesUntilItsYearOpens() {
        var war = atCapua("fog:true,umpire:'blind'");
        var battle = war.battlesIn(war.view("rome")).get(0);
        var awaiting = new Awaiting(war, RECEIVER);
        var tag = awaiting.tag("carthage");

        battle.send("gauls", WIN);
        battle.send("rome", DISPUTE);

        assertThat(awaiting.notices()).containsExactly("rome awaited result secretly");
        assertThat(awaiting.tag("carthage")).isEqualTo(tag);
        for (var seat : List.of("carthage", "umpire", "spectator")) {
            assertThat(lines(war, seat)).isEmpty();
            assertThat(awaiting.stream(seat)).isEmpty();
        }

        battle.send("rome", "{type:'confirm-result'}");
        while (war.view("rome").get("year").asInt() == 1) {
            assertThat(awaiting.me("umpire")).isFalse();
            war.round();
        }
        assertThat(awaiting.me("umpire")).isTrue();
        assertThat(awaiting.notices()).containsOnlyOnce("umpire awaited dispute");
    }

    @Test
    void aPauseAwaitsNobodyAndItsEndCallsThemAgain() {
        var war = atCapua("");
        var awaiting = new Awaiting(war, RECEIVER);

        war.send("umpire", "{type:'pause'}");
        assertThat(lines(war, "rome")).isEmpty();

        war.send("umpire", "{type:'resume'}");
        assertThat(awaiting.notices()).containsExactly("gauls awaited battle", "rome awaited battle");
    }

    @Test
    void aCountryThatGoesOutIsToldOnce() {
        var war = war("");
        var awaiting = new Awaiting(war, RECEIVER);

        war.send("umpire", "{type:'amend',reason:'r',change:{type:'retire-country',country:'gauls'}}");
        assertThat(awaiting.notices()).containsExactly("gauls country-out");

        war.round();
        assertThat(awaiting.notices()).containsExactly("carthage awaited orders", "rome awaited orders");
    }

    @Test
    void anEarlierViewHasTheBattlesAsTheyStoodJustAfterItsEntry() {
        var war = atCapua("");
        var battle = war.battles().get(0);
        battle.send("gauls", WIN);
        battle.send("rome", DISPUTE);
        war.send("rome", "{type:'note',text:'t'}");
        var then = war.view("carthage").get("awaited");

        battle.send("rome", "{type:'confirm-result'}");
        battle.send("umpire", RULING);

        assertThat(Quoted.each(war.view("carthage", 4, null).get("awaited"), "type"))
                .containsExactly("battle", "battle");
        assertThat(war.view("carthage", 5, null).get("awaited")).isEqualTo(then);
        assertThat(Quoted.each(then, "type")).containsExactly("result", "dispute");
    }

    @Test
    void aDiffReplacesWhoIsAwaitedWholeSinceABattleMayHaveChangedIt() {
        var war = atCapua("");
        war.send("rome", "{type:'note',text:'t'}");
        war.battles().get(0).send("gauls", WIN);

        var patch = war.json(SERVER.services.reads.diff(war.caller("rome"), war.ref(), null, null, null))
                .get("patch");

        assertThat(Quoted.each(patch, "path")).containsExactlyInAnyOrder("/waitingFor", "/awaited");
        patch.forEach(step -> assertThat(step.get("value"))
                .isEqualTo(war.view("rome").at(step.get("path").asText())));
    }
}
