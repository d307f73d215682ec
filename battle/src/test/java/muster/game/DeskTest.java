package muster.game;

import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.each;
import static muster.testing.Quoted.json;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;

class DeskTest {
    private static final String CALL = "{type:'call-reserves',to:'left'}";
    private static final String TAKE_BACK = "{type:'take-back'}";

    /** Entry 5 begins the French movement of turn 1, with the unit f1 in reserve. */
    private static TestBattle battle(String umpire) {
        var battle = TestBattle.of(
                "{umpire:'%s',sides:[{id:'french',units:[%s]},{id:'allies',units:[%s]}],rules:{'hidden-reserves':{spotting:true}}}"
                        .formatted(umpire, units("f", 5, "arm:'infantry'"), units("a", 5, "arm:'infantry'")));
        battle.send("french", "{type:'hold-reserves',area:'left',units:['f1']}");
        return battle.start().skipTo(1, "french", MOVEMENT);
    }

    private static String rewind(int to) {
        return "{type:'rewind',to:" + to + ",reason:'A mistake'}";
    }

    @Test
    void everySeatSeesThatAnEntryExistsAndTheUmpireSeesWhoKnewWhat() {
        var battle = battle("full");
        battle.send("french", CALL);

        assertThat(battle.log("allies").get(1).propertyStream().map(Map.Entry::getKey))
                .containsExactly("n", "time", "seat", "by", "when", "events", "rolls", "voidedBy", "hash");
        assertThat(battle.log("allies").get(1).get("events")).isEmpty();
        assertThat(battle.log("allies").get(5).at("/rolls/0").has("k")).isFalse();
        assertThat(battle.lastEvent("umpire", "ReserveCalled").get("visibleTo")).isEqualTo(json("['french','umpire']"));
        assertThat(battle.log("umpire").get(5).at("/rolls/1/k").asInt()).isEqualTo(1);
    }

    @Test
    void aDisputeIsListedUntilRuledOnAndItsSecretTextIsTheUmpires() {
        var battle = battle("full");
        battle.send("allies", "{type:'raise-dispute',entry:2,text:'Too quick',secretText:'I hold none'}");

        assertThat(battle.view("french").get("disputes"))
                .isEqualTo(json("[{id:1,seat:'allies',entry:2,text:'Too quick'}]"));
        assertThat(battle.view("umpire").at("/disputes/0/secretText").asText()).isEqualTo("I hold none");
        assertThat(battle.game.last().stored().body().toString()).doesNotContain("I hold none");
        assertThat(battle.refusal("french", "{type:'rule-on-dispute',dispute:1,upheld:true,text:'Yes'}")
                        .ground())
                .isEqualTo(Refusal.Ground.NOT_YOURS);

        battle.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:false,text:'No',secretText:'He holds f1'}");
        assertThat(battle.view("allies").get("disputes")).isEmpty();
        assertThat(battle.view("allies") + "" + battle.log("allies")).doesNotContain("He holds f1");

        battle.send("french", "{type:'concede'}");
        assertThat(battle.view("french").toString()).contains("He holds f1").doesNotContain("I hold none");
    }

    @Test
    void aRewindVoidsPlayButNotDisputesAndDeletesNothing() {
        var battle = battle("full");
        var before = battle.play();
        battle.send("french", CALL);
        battle.send("allies", "{type:'raise-dispute',entry:6,text:'Why?'}");

        battle.send("umpire", rewind(5));

        assertThat(battle.play()).isEqualTo(before);
        assertThat(each(battle.log("allies"), "voidedBy"))
                .containsExactly("null", "null", "null", "null", "null", "8", "null", "null");
        assertThat(battle.log("allies").get(5).get("rolls")).hasSize(2);
        assertThat(battle.view("allies").get("disputes")).hasSize(1);
        assertThat(battle.refusal("umpire", rewind(6)).code()).isEqualTo("voided-entry");
        assertThat(battle.refusal("umpire", rewind(7)).code()).isEqualTo("voided-entry");
        assertThat(battle.events("allies", "SeedRevealed")).isEmpty();
    }

    @Test
    void aRewindPastTheEndCommitsANewSeedAndASecondRevealsTheAbandonedOne() {
        var battle = battle("full");
        battle.send("french", "{type:'concede'}");

        var first = battle.send("umpire", rewind(5));
        assertThat(each(first.get("events"), "type")).containsExactly("Rewound", "SeedCommitted");
        assertThat(first.get("rolls")).isEmpty();
        assertThat(battle.unit("allies", "french", "f1").isMissingNode()).isTrue();

        var second = battle.send("umpire", rewind(4));
        assertThat(each(second.get("events"), "type")).containsExactly("Rewound", "SeedRevealed", "SeedCommitted");
        assertThat(second.at("/events/1/commitment")).isEqualTo(first.at("/events/1/commitment"));
        assertThat(battle.view("allies").get("openedThrough").asInt()).isEqualTo(6);
    }

    @Test
    void aPlayerTakesBackOnlyHisOwnLastEntry() {
        var battle = battle("full");
        battle.send("french", "{type:'move-unit',unit:'f2',zone:'left'}");
        assertThat(battle.refusal("allies", TAKE_BACK).code()).isEqualTo("cannot-take-back");

        battle.send("french", TAKE_BACK);

        assertThat(battle.unit("allies", "french", "f2").get("zone").asText()).isEqualTo("centre");
        assertThat(battle.log("allies").get(5).get("voidedBy").asInt()).isEqualTo(7);
        assertThat(battle.refusal("french", TAKE_BACK).code()).isEqualTo("cannot-take-back");
    }

    @Test
    void noEntryThatRolledOrShowedTheEnemyCanBeTakenBack() {
        var rolled = battle("full");
        rolled.send("french", CALL);
        var shown = TestBattle.of("{sides:[{id:'a',units:[{id:'x',arm:'infantry'}]},{id:'b'}]}")
                .start();

        assertThat(rolled.refusal("french", TAKE_BACK).code()).isEqualTo("cannot-take-back");
        assertThat(shown.refusal("b", TAKE_BACK).code()).isEqualTo("cannot-take-back");
    }

    @Test
    void withNoUmpireThePlayersActTogether() {
        var battle = battle("none");
        battle.send("french", CALL);

        battle.send("french", "{type:'propose',command:" + rewind(5) + "}");
        battle.send("spectator", "{type:'note',text:'A note is no move',secret:true}");
        assertThat(battle.refusal("french", "{type:'agree',proposal:1}").code()).isEqualTo("already-agreed");
        var carried = battle.send("allies", "{type:'agree',proposal:1}");

        assertThat(each(carried.get("events"), "type")).containsExactly("ProposalAgreed", "ProposalCarried", "Rewound");
        assertThat(battle.game.seats()).doesNotContain(Seat.UMPIRE);
    }

    @Test
    void aProposalThatDependsOnThePositionLapsesInTheOpenWhenPlayMovesOn() {
        var battle = battle("full");
        battle.send("allies", "{type:'propose',command:" + rewind(4) + "}");
        battle.send("french", "{type:'move-unit',unit:'f2',zone:'left'}");

        assertThat(battle.lastEvent("spectator", "ProposalLapsed")
                        .get("summary")
                        .asText())
                .isEqualTo("Proposal 1 lapsed, since play moved on.");
        assertThat(battle.refusal("french", "{type:'agree',proposal:1}").code()).isEqualTo("no-such-proposal");
        assertThat(battle.actions("french", "take-back")).hasSize(1);
    }

    @Test
    void anyOtherStaysOpenUntilItIsOvertakenOrTurnedDown() {
        var battle = battle("full");
        battle.send("allies", "{type:'propose',command:{type:'pause'}}");
        for (int i = 0; i < 3; i++) {
            battle.send("allies", "{type:'propose',command:{type:'end-game',reason:'It is late'}}");
        }
        assertThat(battle.endPhase().view("french").get("proposals")).hasSize(4);

        battle.send("umpire", "{type:'pause'}");
        battle.send("french", "{type:'object-to',proposal:2}");
        battle.send("allies", "{type:'object-to',proposal:3}");
        battle.send("umpire", "{type:'end-game',reason:'Closing time'}");

        assertThat(each(battle.events("french", "ProposalLapsed"), "cause"))
                .containsExactly("overtaken", "objection", "withdrawn", "play-moved-on");
        assertThat(battle.view("french").get("proposals")).isEmpty();
    }

    @Test
    void aBlindUmpireHasASpectatorsSightAndCannotProbeWithAmendments() {
        var battle = battle("blind");
        var amend = "{type:'amend',reason:'r',change:{type:'set-unit',side:'french',unit:'%s',strength:2}}";

        assertThat(battle.view("umpire").get("sides"))
                .isEqualTo(battle.view("spectator").get("sides"));
        assertThat(battle.events("umpire", "ReservesHeld")).isEmpty();
        assertThat(battle.refusal("umpire", amend.formatted("f1")).detail().replace("f1", "f9"))
                .isEqualTo(battle.refusal("umpire", amend.formatted("f9")).detail());
        battle.send("umpire", amend.formatted("f2"));
        assertThat(battle.unit("allies", "french", "f2").get("strength").asInt())
                .isEqualTo(2);
    }

    @Test
    void aPauseStopsPlayButNotTheDeskAndEndGameAlwaysWorks() {
        var battle = battle("full");
        battle.send("umpire", "{type:'pause'}");
        assertThat(battle.refusal("french", "{type:'end-phase'}").code()).isEqualTo("paused");
        assertThat(each(battle.view("french").get("actions"), "group")).containsOnly("desk");

        battle.send("umpire", "{type:'end-game',reason:'Closing time'}");
        battle.send("umpire", "{type:'end-game',reason:'Once more'}");

        assertThat(battle.view("french").at("/result/winner").isNull()).isTrue();
        assertThat(battle.events("french", "BattleEnded")).hasSize(1);
    }
}
