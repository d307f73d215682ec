package muster.api;

import static muster.testing.Clubhouse.challenge;
import static muster.testing.Clubhouse.join;
import static muster.testing.Clubhouse.pageOf;
import static muster.testing.Clubhouse.ruled;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.testing.Client;
import muster.testing.Clubhouse;
import muster.testing.Edits;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Whom a battle or a campaign counts for. Ann plays Rome, and Gus the Gauls. */
class MemberRecordsTest {
    private static final Client SERVER = TestServer.shared().client;
    private static final String ROME_WON = "{type:'report-result',winner:'rome',losses:{gauls:0}}";
    private static final String DRAWN = "{type:'report-result',winner:null,losses:{gauls:0}}";
    private static final String TEAMS = """
            countries:[{id:'rome',name:'Rome',capital:'roma',team:'North'},{id:'carthage',name:'Carthage',capital:'carthago'},
                       {id:'gauls',name:'Gauls',capital:'milan',team:'North'}]""";

    private static Remote war(String fields) {
        var war = Clubhouse.list(SERVER.small(fields));
        join(war, "rome", "Ann");
        join(war, "gauls", "Gus");
        return war;
    }

    private static List<String> records(Remote war) {
        return Clubhouse.records(pageOf(war));
    }

    /** The Gauls march on Rome in the first spring. */
    private static Remote invasion(Remote war) {
        return war.round("gauls", march("1-milan", "po", "roma")).battles().get(0);
    }

    private static void romeWins(Remote battle, String general) {
        battle.send(general, ROME_WON);
        battle.send("gauls", "{type:'confirm-result'}");
    }

    private static void guest(Remote battle, String name) {
        battle.key("rome", name, ",battle:'" + battle.id() + "'");
    }

    private static void correct(Remote war, Remote battle, String fields) {
        war.send("umpire", "{type:'correct-result',reason:'A slip',battle:'" + battle.id() + "'," + fields + "}");
    }

    private static void setBot(Remote war, String country, boolean bot) {
        war.send("umpire", "{type:'set-bot',country:'" + country + "',bot:" + bot + "}");
    }

    @Test
    void winsDrawsAndLossesCountOnceABattleHasItsResult() {
        var war = war("");
        var battle = invasion(war);
        battle.send("rome", ROME_WON);
        assertThat(records(war)).containsExactly("Ann 0-0-0", "Gus 0-0-0");

        battle.send("gauls", "{type:'confirm-result'}");
        ruled(challenge(war, "rome", "gauls"), null);
        ruled(challenge(war, "carthage", "gauls"), "gauls");
        ruled(challenge(war, "carthage", "gauls"), "gauls");

        assertThat(records(war)).containsExactly("Gus 2-1-1", "Ann 1-1-0");
    }

    @Test
    void underFogNothingChangesUntilTheYearOpensButAChallengeIsPublic() {
        var war = war("fog:true,years:3");
        war.round().round();
        var before = SERVER.get("/v1/club?campaign=" + war.id(), null);
        var battle = invasion(war);
        guest(battle, "Hal");
        join(war, "Hal", "Hal");
        battle.send("Hal", ROME_WON);
        var during = SERVER.get("/v1/club?campaign=" + war.id(), null);
        assertThat(during.json()).isEqualTo(before.json());
        assertThat(during.raw().headers().allValues("ETag"))
                .isEqualTo(before.raw().headers().allValues("ETag"));

        battle.send("gauls", "{type:'confirm-result'}");
        assertThat(war.view("spectator").get("year").asInt()).isEqualTo(2);
        assertThat(records(war)).containsExactly("Hal 1-0-0", "Gus 0-0-1", "Ann 0-0-0");

        romeWins(war.round("gauls", march("2-milan", "po", "roma")).battles().get(0), "rome");
        ruled(challenge(war, "rome", "gauls"), null);
        assertThat(records(war)).containsExactly("Hal 1-0-0", "Gus 0-1-1", "Ann 0-1-0");
        war.round().round();
        assertThat(records(war)).containsExactly("Ann 1-1-0", "Hal 1-0-0", "Gus 0-1-2");
    }

    @Test
    void aResultCountsAsItNowStands() {
        var war = war("");
        int start = war.head();
        var battle = invasion(war);
        int open = war.head();
        romeWins(battle, "rome");
        assertThat(records(war)).containsExactly("Ann 1-0-0", "Gus 0-0-1");

        correct(war, battle, "winner:'gauls'");
        assertThat(records(war)).containsExactly("Gus 1-0-0", "Ann 0-0-1");
        correct(war, battle, "annulled:true");
        assertThat(records(war)).containsExactly("Ann 0-0-0", "Gus 0-0-0");

        war.send("umpire", "{type:'rewind',reason:'Fight it again',to:" + open + "}");
        guest(battle, "Hal");
        join(war, "Hal", "Hal");
        battle.send("Hal", DRAWN);
        battle.send("gauls", "{type:'confirm-result'}");
        assertThat(records(war)).containsExactly("Gus 0-1-0", "Hal 0-1-0", "Ann 0-0-0");

        war.send("umpire", "{type:'rewind',reason:'It never was',to:" + start + "}");
        assertThat(records(war)).containsExactly("Ann 0-0-0", "Gus 0-0-0");
    }

    @Test
    void aRerunChangesAResultButNotWhoFought() {
        var war = war("");
        var battle = ruled(invasion(war), "rome");
        join(war.handOut("rome"), "rome", "Bea");

        war.send("umpire", Edits.rerun(Edits.result(battle, "gauls", "")));
        assertThat(records(war)).containsExactly("Gus 1-0-0", "Ann 0-0-1", "Bea 0-0-0");

        war.send("umpire", Edits.rerun(Edits.replace(Edits.ordersOf(war, "gauls", 0), Edits.orders())));
        assertThat(records(war)).containsExactly("Bea 0-0-0", "Gus 0-0-0");
    }

    @Test
    void commandsThatABattlesRerunSendsAgainStayTheirSenders() {
        var war = war("");
        var battle = invasion(war);
        battle.send("gauls", "{type:'ready'}");
        battle.send("rome", "{type:'ready'}");
        join(war.handOut("rome"), "rome", "Ann");
        battle.send(
                "umpire",
                Edits.rerun(Edits.byItself(Edits.sent(battle, "gauls", "ready").get(0))));
        ruled(battle, "rome");

        assertThat(records(war)).containsExactly("Ann 1-0-0", "Gus 0-0-1", "Ann 0-0-0");
        assertThat(pageOf(war).at("/members/2/id"))
                .isEqualTo(SERVER.get("/v1/me", war.tokens().get("rome")).ok().at("/member/id"));
    }

    @Test
    void aBattleCountsForWhoeverSentMostOfItsCommands() {
        var war = war("");
        war.key("rome", "Fay", "");
        join(war, "Fay", "Fay");

        var byTheFriend = invasion(war);
        byTheFriend.send("rome", "{type:'ready'}");
        byTheFriend.send("Fay", DRAWN);
        byTheFriend.send("Fay", ROME_WON);
        for (int i = 0; i < 3; i++) {
            byTheFriend.send("rome", "{type:'note',text:'Well fought'}");
        }
        byTheFriend.send("gauls", "{type:'confirm-result'}");
        assertThat(records(war)).containsExactly("Fay 1-0-0", "Gus 0-0-1", "Ann 0-0-0");

        var byAStranger = challenge(war, "rome", "gauls");
        guest(byAStranger, "Sid");
        romeWins(byAStranger, "Sid");
        assertThat(records(war)).containsExactly("Fay 1-0-0", "Gus 0-0-2", "Ann 0-0-0");

        var byTheUmpire = challenge(war, "rome", "gauls");
        byTheUmpire.attempt("umpire", "?as=rome", ROME_WON).ok();
        byTheUmpire.send("gauls", "{type:'confirm-result'}");
        assertThat(records(war)).containsExactly("Ann 1-0-0", "Fay 1-0-0", "Gus 0-0-3");
    }

    @Test
    void whoeverJoinsLaterKeepsWhatHeFoughtWithHisLinkOrHisKey() {
        var war = Clubhouse.list(SERVER.small(""));
        var battle = invasion(war);
        guest(battle, "Hal");
        romeWins(battle, "Hal");
        assertThat(records(war)).isEmpty();

        join(war, "Hal", "Harold");
        join(war, "gauls", "Gus");

        assertThat(records(war)).containsExactly("Harold 1-0-0", "Gus 0-0-1");
    }

    @Test
    void aSeatsNextHolderInheritsNothingAndLeavesNothingToTheLast() {
        var war = war("");
        romeWins(challenge(war, "rome", "gauls"), "rome");
        ruled(challenge(war, "rome", "gauls"), "rome");
        var unfought = challenge(war, "rome", "gauls");

        war.handOut("rome");
        romeWins(unfought, "rome");
        assertThat(records(war)).containsExactly("Ann 2-0-0", "Gus 0-0-3");

        join(war, "rome", "Bea");
        ruled(challenge(war, "rome", "gauls"), null);
        assertThat(records(war)).containsExactly("Ann 2-0-0", "Bea 1-1-0", "Gus 0-1-3");
    }

    @Test
    void aNewcomerByInvitationGetsNoBattleFromBeforeHeCame() {
        var war = war("");
        ruled(challenge(war, "rome", "carthage"), "rome");
        var invitation = war.call("umpire", "POST", "/invitations", "{seats:['carthage']}");
        war.tokens().put("carthage", invitation.ok().get("token").asText());
        join(war, "carthage", "Cy");

        assertThat(records(war)).containsExactly("Ann 1-0-0", "Cy 0-0-0", "Gus 0-0-0");
    }

    @Test
    void aRecordFollowsANewNameAndGoesWithItsMember() {
        var war = war("");
        var ann = war.tokens().get("rome");
        romeWins(challenge(war, "rome", "gauls"), "rome");
        SERVER.call("PATCH", "/v1/me", ann, "{\"name\":\"Gus\"}").ok();
        romeWins(challenge(war, "rome", "gauls"), "rome");
        war.handOut("rome");
        assertThat(records(war)).containsExactly("Gus 2-0-0", "Gus 0-0-2");

        SERVER.call("PATCH", "/v1/me", ann, "{\"name\":\"Anna\"}").ok();
        assertThat(records(war)).containsExactly("Anna 2-0-0", "Gus 0-0-2");
        SERVER.call("DELETE", "/v1/me", ann, "").ok();
        assertThat(records(war)).containsExactly("Gus 0-0-2");
    }

    @Test
    void aBotsSideCountsForNobody() {
        var war = war("");
        var handedOver = challenge(war, "rome", "gauls");
        var takenBack = challenge(war, "carthage", "gauls");
        setBot(war, "gauls", true);
        handedOver.send("rome", ROME_WON);
        challenge(war, "rome", "gauls").send("rome", ROME_WON);
        setBot(war, "gauls", false);
        assertThat(records(war)).containsExactly("Ann 2-0-0", "Gus 0-0-0");

        ruled(takenBack, "gauls");
        assertThat(records(war)).containsExactly("Ann 2-0-0", "Gus 1-0-0");

        challenge(war, "rome", "gauls");
        setBot(war, "gauls", true);
        setBot(war, "rome", true);
        assertThat(war.battles()).isEmpty();
        assertThat(records(war)).containsExactly("Ann 2-0-0", "Gus 1-0-0");
    }

    @Test
    void aBattleByDiceCountsForTheSeatsHolders() {
        var war = war("rules:{battles:'dice'}");
        war.round("gauls", march("1-milan", "po", "roma"));

        assertThat(pageOf(war).findValuesAsText("played")).containsExactly("1", "1");
    }

    @Test
    void aMembersBattleAgainstHimselfDoesNotCount() {
        var war = war("");
        Clubhouse.add(war.tokens().get("rome"), war, "carthage");
        ruled(challenge(war, "rome", "carthage"), "rome");

        assertThat(records(war)).containsExactly("Ann 0-0-0", "Gus 0-0-0");
    }

    @Test
    void aCampaignIsWonByWhoeverHeldItsWinnersAtTheEnd() {
        var war = war(TEAMS);
        join(war, "carthage", "Cy");
        join(war.handOut("gauls"), "gauls", "Bea");
        war.send("umpire", "{type:'end-game',reason:'Enough'}");
        join(war.handOut("rome"), "rome", "Di");

        assertThat(records(war)).containsExactly("Ann 0-0-0*", "Bea 0-0-0*", "Cy 0-0-0", "Di 0-0-0");
        assertThat(pageOf(war).at("/campaigns/0/wonBy").asText()).isEqualTo("North (Rome and Gauls)");
    }

    @Test
    void aCorrectionOrARerunAfterTheEndMovesTheCampaignToItsTrueWinner() {
        var war = war("");
        join(war, "carthage", "Cy");
        var battle = ruled(challenge(war, "rome", "carthage"), "rome");
        war.send("umpire", "{type:'end-game',reason:'Enough'}");
        join(war.handOut("carthage"), "carthage", "Di");
        assertThat(records(war)).startsWith("Ann 1-0-0*", "Cy 0-0-1");

        war.send("umpire", Edits.rerun(Edits.result(battle, "carthage", "")));
        assertThat(records(war)).startsWith("Cy 1-0-0*", "Ann 0-0-1");

        correct(war, battle, "winner:'rome'");
        assertThat(records(war)).startsWith("Ann 1-0-0*", "Cy 0-0-1");
    }

    @Test
    void aCampaignThatABotWinsCountsForNobody() {
        var war = war("");
        ruled(challenge(war, "rome", "gauls"), "rome");
        setBot(war, "rome", true);
        war.send("umpire", "{type:'end-game',reason:'Enough'}");

        assertThat(pageOf(war).at("/campaigns/0/wonBy").asText()).isEqualTo("Rome");
        assertThat(records(war)).containsExactly("Ann 1-0-0", "Gus 0-0-1");
    }
}
