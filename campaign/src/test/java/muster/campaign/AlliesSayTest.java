package muster.campaign;

import static muster.testing.Quoted.each;
import static muster.testing.Quoted.json;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import muster.battle.Battle;
import muster.game.Seat;
import muster.testing.TestCampaign;
import muster.testing.TestGame;
import org.junit.jupiter.api.Test;

/** Carthage attacks Capua, where Rome has 12 elements and its ally 6. */
class AlliesSayTest {
    private static final String REPORT = "{type:'report-result',winner:'carthage',losses:{rome:7,carthage:1}}";

    private TestCampaign war;
    private TestGame<Battle> battle;

    private void fight(String fields) {
        war = TestCampaign.small(fields).amend("{type:'set-alliance',between:['rome','gauls'],allied:true}");
        war.put("1-carthago", "cannae").put("1-capua", "roma").put("1-roma", "capua");
        war.amend("{type:'raise-army',country:'gauls',place:'capua',strength:6}");
        battle = war.round("carthage", march("1-carthago", "capua")).battleAt("capua");
    }

    private void withASay() {
        fight("rules:{alliesHaveASay:true},battleRules:{'hidden-reserves':{}},deadlines:{battles:'P3D'}");
    }

    private List<Integer> losses() {
        return war.lastEvent("umpire", "BattleSettled")
                .get("contingents")
                .valueStream()
                .filter(held -> held.get("side").asText().equals("rome"))
                .map(held -> held.get("destroyed").size())
                .toList();
    }

    private JsonNode view(String seat) {
        return battle.view(new Seat(seat));
    }

    @Test
    void withoutTheSettingAnAllyMayNoteAndDisputeButOneConfirmationEndsIt() {
        fight("");
        war.send(battle, "gauls", "{type:'note',text:'Mind my men'}");
        war.send(battle, "gauls", "{type:'raise-dispute',entry:1,text:'Why last?'}");
        war.send(battle, "rome", REPORT);
        assertThat(each(view("gauls").get("actions"), "type"))
                .containsExactlyInAnyOrder("note", "raise-dispute", "roll", "file-report");

        war.send(battle, "carthage", "{type:'confirm-result'}");

        assertThat(losses())
                .as("off the end of the roster, but for its general")
                .containsExactly(2, 5);
    }

    @Test
    void lossesAreSharedByStrengthWithTheOddOneToTheCommanderAndNeedTheAllysWord() {
        withASay();
        war.send(battle, "rome", REPORT);
        war.send(battle, "carthage", "{type:'confirm-result'}");
        assertThat(view("rome").get("waitingFor")).isEqualTo(json("['gauls']"));

        war.send(battle, "gauls", "{type:'confirm-result'}");

        assertThat(losses()).containsExactly(5, 2);
        war.send(
                "umpire",
                "{type:'correct-result',battle:'" + battle.id + "',winner:'carthage',losses:{rome:10},reason:'r'}");
        assertThat(war.lastEvent("umpire", "ResultCorrected").get("contingents"))
                .filteredOn(held -> held.get("side").asText().equals("rome"))
                .map(held -> held.get("destroyed").size())
                .containsExactly(7, 3);
    }

    @Test
    void aResultThatCostsItNothingNeedsNoWordFromIt() {
        withASay();
        war.send(battle, "rome", "{type:'report-result',winner:'rome',losses:{rome:2,carthage:4}}");
        war.send(battle, "carthage", "{type:'confirm-result'}");

        assertThat(losses()).containsExactly(2, 0);
    }

    @Test
    void itMayRejectAndAConcessionDoesNotGetRoundIt() {
        withASay();
        war.send(battle, "rome", REPORT);
        war.send(battle, "gauls", "{type:'reject-result'}");
        List.of("rome", "carthage").forEach(side -> war.send(battle, side, "{type:'ready'}"));
        var theirs = view("rome").at("/sides/1/units/12/id");
        war.send(battle, "rome", "{type:'report-loss',unit:" + theirs + "}");

        war.send(battle, "rome", "{type:'concede'}");

        assertThat(view("rome").get("waitingFor")).isEqualTo(json("['gauls']"));
    }

    @Test
    void aBotAndTheDeadlineGiveItsWord() {
        for (boolean bot : List.of(true, false)) {
            withASay();
            war.send(battle, "rome", REPORT);
            war.send(battle, "carthage", "{type:'confirm-result'}");
            if (bot) {
                war.send("umpire", "{type:'set-bot',country:'gauls',bot:true}");
            } else {
                war.after(Duration.ofDays(3));
            }

            assertThat(losses()).containsExactly(5, 2);
        }
    }

    @Test
    void aRewindThatTakesItsBotAwayMakesTheBattleWaitForItAgain() {
        withASay();
        int before = war.head();
        war.send("umpire", "{type:'set-bot',country:'gauls',bot:true}");
        war.send("umpire", "{type:'rewind',to:" + before + ",reason:'r'}");
        war.send(battle, "rome", REPORT);

        assertThat(view("rome").get("waitingFor")).isEqualTo(json("['carthage','gauls']"));
    }

    @Test
    void itSharesItsSidesSightButNotItsSealedText() {
        withASay();
        war.send(battle, "rome", "{type:'hold-reserves',area:'left',units:['army-1-roma-2']}");
        war.send(battle, "rome", "{type:'raise-dispute',entry:1,text:'t',secretText:'My ally is a fool'}");

        assertThat(view("gauls").at("/rules/hidden-reserves/sides/rome/waiting"))
                .hasSize(1);
        assertThat(view("gauls").get("seat").asText()).isEqualTo("gauls");
        assertThat(view("gauls").toString()).doesNotContain("My ally is a fool");
        assertThat(view("carthage")
                        .at("/rules/hidden-reserves/sides/rome/waiting")
                        .isMissingNode())
                .isTrue();
    }
}
