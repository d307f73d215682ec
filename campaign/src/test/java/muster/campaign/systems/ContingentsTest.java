package muster.campaign.systems;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.battle.Battle;
import muster.game.Seat;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.testing.TestGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ContingentsTest {

    private static final String SEND = "{type:'send-contingent',place:'cannae',army:'army-1-milan',units:[%s]}";

    private static final String THREE = "'army-1-milan-2','army-1-milan-3','army-1-milan-4'";

    /** Rome attacks Carthage at cannae, with its Gallic allies at the Po, two roads away. */
    private static TestCampaign clash(TestCampaign war) {
        return war.put("1-carthago", "cannae").round("rome", march("1-capua", "cannae"));
    }

    private static TestCampaign allied(String settings) {
        return TestCampaign.small("systems:{contingents:{" + settings + "}}")
                .ally("rome", "gauls")
                .put("1-milan", "po");
    }

    private static List<String> asked(TestCampaign war) {
        return Quoted.each(war.view("umpire").get("questions"), "country");
    }

    @Test
    void whoIsAsked() {
        assertThat(asked(clash(allied("")))).containsExactly("gauls");
        assertThat(asked(clash(allied("reach:1")))).isEmpty();
        assertThat(asked(clash(allied("").put("1-milan", "milan")))).isEmpty();
        assertThat(asked(clash(allied("reach:3").put("1-milan", "milan")))).containsExactly("gauls");
        assertThat(asked(clash(allied("").ally("carthage", "gauls"))))
                .as("a friend of both")
                .isEmpty();
        assertThat(asked(clash(allied("ownArmies:true")))).containsExactly("rome", "gauls");
        assertThat(asked(clash(allied("").put("1-utica", "milan").put("1-milan", "cannae"))))
                .as("already on the field")
                .isEmpty();
    }

    @Test
    void aContingentHasThreeUnitsAtMostAndTheDefaultIsNone() {
        var war = clash(allied(""));

        assertThat(war.code("gauls", SEND.formatted(THREE + ",'army-1-milan-5'")))
                .isEqualTo("contingent-too-large");
        assertThat(war.defaults().lastEvent("umpire", "BattleOpened").get("contingents"))
                .hasSize(2);
    }

    private static TestCampaign sent(String settings) {
        var war = clash(allied(settings));
        war.send("gauls", SEND.formatted(THREE));
        return war;
    }

    private static void playTurn(TestCampaign war, TestGame<Battle> battle) {
        for (int side = 0; side < 2; side++) {
            war.send(battle, battle.view(Seat.UMPIRE).get("inPlay").asText(), "{type:'end-turn'}");
        }
    }

    @ParameterizedTest
    @CsvSource({"6,5,false", "6,6,true", "4,3,false", "4,4,true"})
    void itArrivesOnARollFromTheSecondTurn(int arrivesOn, int roll, boolean arrives) {
        var war = sent("arrivesOn:" + arrivesOn);
        var battle = war.battleAt("cannae");
        war.send(battle, "rome", "{type:'ready'}");
        war.send(battle, "carthage", "{type:'ready'}");
        assertThat(battle.view(Seat.UMPIRE).at("/sides/0/units")).hasSize(12);

        battle.dice.fix(roll);
        playTurn(war, battle);

        assertThat(battle.view(Seat.UMPIRE).at("/sides/0/units")).hasSize(arrives ? 15 : 12);
    }

    @Test
    void unitsThatNeverArriveTakeNoLosses() {
        var war = sent("").settle("cannae", "carthage", "rome:12");

        assertThat(war.at("1-milan") + war.strength("1-milan")).isEqualTo("po12");
    }

    @Test
    void itsPlayerHasASayAndItsLossesAreHis() {
        var war = sent("");
        var battle = war.battleAt("cannae");
        war.send(battle, "umpire", "{type:'amend',reason:'r',change:{type:'bring-on-contingent',contingent:0}}");
        war.send(battle, "rome", "{type:'report-result',winner:'carthage',losses:{rome:5}}");
        war.send(battle, "carthage", "{type:'confirm-result'}");
        assertThat(battle.over()).isFalse();

        war.send(battle, "gauls", "{type:'confirm-result'}");

        assertThat(List.of(war.strength("1-capua"), war.strength("1-milan"))).containsExactly(8, 11);
        assertThat(war.at("1-milan")).as("its army doesn't retreat").isEqualTo("po");
    }

    @Test
    void aTributaryThatOwesOneCannotDeclineAndSendsItsLastUnits() {
        var war = clash(TestCampaign.small("systems:{tributaries:{},contingents:{owed:true}}")
                .amend("{type:'set-overlord',country:'gauls',overlord:'rome'}")
                .put("1-milan", "po"));

        assertThat(war.code("gauls", "{type:'decline-contingent',place:'cannae'}"))
                .isEqualTo("contingent-owed");
        assertThat(war.defaults()
                        .lastEvent("umpire", "BattleOpened")
                        .at("/contingents/2/elements")
                        .toString())
                .isEqualTo("[10,11,12]");
    }

    @Test
    void aUnitJoinsOneBattleARound() {
        var war = allied("")
                .put("1-utica", "milan")
                .put("1-carthago", "cannae")
                .round("rome", march("1-capua", "cannae") + "," + march("1-roma", "po", "milan"));
        war.send("gauls", SEND.formatted(THREE));

        assertThat(war.code("gauls", SEND.formatted(THREE).replace("cannae", "milan")))
                .isEqualTo("army-in-battle");
    }

    @Test
    void aBotSendsOneAndInABattleByDiceItIsRolledForEachBound() {
        var war = TestCampaign.small("rules:{battles:'dice'},systems:{contingents:{arrivesOn:1}}")
                .ally("rome", "gauls")
                .put("1-milan", "po")
                .put("1-carthago", "cannae")
                .round("rome", march("1-capua", "cannae"));

        war.send("umpire", "{type:'set-bot',country:'gauls',bot:true}");

        assertThat(war.lastEvent("umpire", "BattleSettled").at("/contingents/2/elements"))
                .hasSize(3);
    }
}
