package muster.battle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import muster.battle.result.ReportResult;
import muster.battle.rules.hiddenreserves.HiddenReserves;
import muster.game.Seat;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which units a result takes, who is told, and how a lone battle's result is corrected. */
class ReportedLossesTest {
    private static final String SETUP = """
            {name:'A field',%s sides:[
              {id:'red',name:'Red',units:[{id:'guard',name:'Guard',arm:'infantry',strength:4},{id:'line',name:'Line',arm:'infantry',strength:4},{id:'ney',name:'Ney',arm:'leader'}]},
              {id:'blue',name:'Blue',units:[{id:'foot',name:'Foot',arm:'infantry',strength:3},{id:'duke',name:'The Duke',arm:'cavalry',traits:{general:true}}]}]}""";
    private static final String TOTALS = "{type:'report-result',winner:'red',losses:{red:5,blue:2}}";

    private static TestBattle battle() {
        return TestBattle.of(SETUP.formatted(""));
    }

    private static List<String> pending(TestBattle battle, String seat) {
        return Quoted.each(battle.view(seat).get("pendingLosses"), "summary");
    }

    private static JsonNode preview(TestBattle battle, String seat, String fields) {
        var result = TestBattle.CLERK
                .wire()
                .typed(Quoted.object("{type:'report-result',winner:null," + fields + "}"), ReportResult.class);
        return battle.game.json(result.preview(battle.play(), battle.game.sight(new Seat(seat))));
    }

    private static String destroyed(TestBattle battle) {
        return battle.view("red").at("/result/destroyed").toString().replace("\"", "");
    }

    @Test
    void bareTotalsSpareTheGeneralsAndTheConfirmerIsToldWhoGoes() {
        var battle = battle().start();
        battle.send("red", TOTALS);
        assertThat(pending(battle, "blue"))
                .containsExactly(
                        "Red loses Line and 1 of 4 from Guard, as far as you know its army.",
                        "Blue loses 2 of 3 from Foot.");
        assertThat(Battles.KIND.tasks(battle.play()).toString()).contains("Blue loses 2 of 3 from Foot.");
        battle.send("blue", "{type:'confirm-result'}");
        assertThat(destroyed(battle)).isEqualTo("{blue:[],red:[line]}");
    }

    @Test
    void underTheSecondRulesTheyFellFirst() {
        var battle = TestBattle.of(
                        TestBattle.CLERK.under(2), Quoted.object(SETUP.formatted("")), new LoadedDice(1, false))
                .start();
        battle.send("umpire", TOTALS);
        assertThat(destroyed(battle)).isEqualTo("{blue:[duke],red:[line,ney]}");
    }

    @Test
    void aGeneralFallsIfHeIsNamedOrNobodyElseIsLeft() {
        var battle = battle().start();
        battle.send("red", "{type:'report-result',winner:'red',losses:{red:2,blue:4},destroyed:{red:['ney']}}");
        assertThat(pending(battle, "umpire"))
                .containsExactly(
                        "Red loses Ney (a general) and 1 of 4 from Line.", "Blue loses Foot and The Duke (a general).");
        battle.send("blue", "{type:'confirm-result'}");
        assertThat(destroyed(battle)).isEqualTo("{blue:[foot,duke],red:[ney]}");
    }

    private static TestBattle withReserve(String unit) {
        var battle = TestBattle.seeded(TestBattle.bundled(new HiddenReserves(), "example"), 1);
        battle.send("red", "{type:'hold-reserves',area:'left',units:['" + unit + "']}");
        return battle.start();
    }

    @Test
    void aReserveThatNeverCameOnIsLostAfterThoseThatFoughtAndItsEnemyIsNotToldOfIt() {
        var battle = withReserve("maison");
        int fought = Unit.totalStrength(battle.play()
                .side(new Seat("red"))
                .units(unit -> unit.onTable() && !unit.listed().commands()));
        assertThat(preview(battle, "red", "losses:{red:" + fought + "}")
                        .at("/0/summary")
                        .asText())
                .doesNotContain("Maison");
        battle.send("red", "{type:'report-result',winner:'blue',losses:{red:" + (fought + 1) + "}}");
        assertThat(pending(battle, "red").get(0)).contains("Maison");
        assertThat(pending(battle, "blue").get(0))
                .contains("1 more from units that are hidden from you")
                .doesNotContain("Maison");
        assertThat(preview(battle, "blue", "losses:{red:999},destroyed:{red:['maison']}"))
                .isEqualTo(preview(battle, "blue", "losses:{red:999},destroyed:{red:['nobody']}"));
    }

    @Test
    void aPreviewListsEveryUnitThatCouldBeNamedAndSaysWhatDoesNotFit() {
        var sides = preview(battle(), "red", "losses:{red:10,blue:2}");
        assertThat(sides.at("/0/fault").asText()).isEqualTo("Red can lose 9 at most, not 10.");
        assertThat(Quoted.each(sides.at("/0/units"), "id")).containsExactly("guard", "line", "ney");
        assertThat(sides.at("/1/summary").asText()).isEqualTo("Blue loses 2 from units that are hidden from you.");
        assertThat(sides.at("/1/units")).isEmpty();
    }

    private static String correction(TestBattle battle, String winner) {
        return "{type:'rerun',reason:'r',edits:[{type:'insert',seat:'umpire',before:"
                + battle.view("red").at("/reportedAt") + ",command:{type:'report-result',winner:'" + winner
                + "',losses:{red:4,blue:0}}}]}";
    }

    @ParameterizedTest
    @ValueSource(strings = {"confirmed", "conceded", "ruled"})
    void theUmpiresReportTakesThePlaceOfALoneBattlesResult(String how) {
        var battle = battle().start();
        if (!how.equals("conceded")) {
            battle.send(how.equals("ruled") ? "umpire" : "red", TOTALS);
        }
        if (!how.equals("ruled")) {
            battle.send("blue", how.equals("conceded") ? "{type:'concede'}" : "{type:'confirm-result'}");
        }
        for (var winner : List.of("blue", "red")) {
            battle.send("umpire", correction(battle, winner));
            assertThat(battle.view("blue").at("/result/winner").asText()).isEqualTo(winner);
            assertThat(destroyed(battle)).isEqualTo("{blue:[],red:[line]}");
            assertThat(battle.events("umpire", "RerunChanged"))
                    .isNotEmpty()
                    .allMatch(told -> told.get("lapsed").isEmpty());
        }
    }

    @Test
    void withNoUmpireThePlayersAgreeToIt() {
        var battle = TestBattle.of(SETUP.formatted("umpire:'none',")).start();
        battle.send("blue", "{type:'concede'}");
        battle.send("blue", "{type:'propose',command:" + correction(battle, "blue") + "}");
        assertThat(battle.view("red").at("/result/winner").asText()).isEqualTo("red");
        battle.send("red", "{type:'agree',proposal:1}");
        assertThat(battle.view("red").at("/result/winner").asText()).isEqualTo("blue");
    }
}
