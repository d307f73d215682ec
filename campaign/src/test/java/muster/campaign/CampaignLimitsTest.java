package muster.campaign;

import static muster.testing.Excesses.everywhere;
import static muster.testing.Excesses.proclamations;
import static muster.testing.Excesses.proposal;
import static muster.testing.Excesses.ruled;
import static muster.testing.Excesses.setRules;
import static muster.testing.Excesses.tables;
import static muster.testing.Excesses.times;
import static muster.testing.Excesses.world;
import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import muster.campaign.play.handoff.HouseRulesTrial;
import muster.campaign.rules.houserules.run.RuleEvents;
import muster.game.Cancellation;
import muster.game.Seat;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.wire.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player, an umpire or a house rule can pile up in a campaign. */
class CampaignLimitsTest {
    private static final String GO = "{type:'house-action',action:'go'}";
    private static final String LONG_TEXT = "語".repeat(1_000);

    private static TestCampaign of(ObjectNode setup) {
        return TestCampaign.of(setup, 1, false);
    }

    private static List<String> failures(TestCampaign war) {
        return war.game.entries.stream()
                .flatMap(written -> written.entry().eventsOf(RuleEvents.HouseRuleFailed.class).stream())
                .map(RuleEvents.HouseRuleFailed::reason)
                .toList();
    }

    private static int largestEntry(TestCampaign war) {
        return war.game.entries.stream()
                .mapToInt(written -> Json.bytes(written.stored().body()).length)
                .max()
                .orElseThrow();
    }

    private static int armies(TestCampaign war, String country) {
        return war.play().forces().of(new Seat(country)).armies().size();
    }

    private static String amend(String change) {
        return "{type:'amend',reason:'r',change:" + change + "}";
    }

    @Test
    void anActionThatWritesTooMuchIsTakenAndItsEffectFails() {
        var war = of(ruled(100, proclamations()));

        assertThat(each(war.send("c0", GO).get("events"), "type")).containsExactly("HouseActionTaken");
        assertThat(failures(war)).containsExactly("The house rules have written their 4 MB for this entry.");
    }

    /** A rule's text is the purpose of each of its dice, and rolls are never undone. */
    @ParameterizedTest
    @ValueSource(strings = {"{type:'announce',text:'@'}", "{type:'roll',dice:'20d6',as:'r#'}"})
    void aRuleThatWritesTooMuchFailsAndTheRoundGoesOn(String effect) {
        var war = of(ruled(
                100,
                "{rules:[{id:'r',text:'@',when:'round-end',each:'place',do:[%s]}]}"
                        .formatted(times(30, effect))
                        .replace("@", LONG_TEXT)));
        war.round();

        assertThat(war.view("c0").get("round").asText()).isEqualTo("summer");
        assertThat(failures(war)).containsExactly("The house rules have written their 4 MB for this entry.");
        assertThat(largestEntry(war)).isBetween(3_500_000, 4_200_000);
    }

    @Test
    void aRuleFailsThatMakesATextWhichNoDatabaseCouldStore() {
        var war = of(ruled(
                2,
                "{tables:[{id:'t',dice:'d6',rows:[{text:\"{'\\\\x00'}\"}]}],rules:["
                        + "{id:'a',when:'round-end',do:[{type:'roll-table',table:'t'}]},"
                        + "{id:'b',when:'round-end',if:\"place('\\\\x00').port\"}]}"));

        assertThat(failures(war.round()))
                .containsExactly(
                        "A text can't hold a NUL or half a character.", "A text can't hold a NUL or half a character.");
    }

    @Test
    void aSetupOrAnAmendmentThatWouldMakeTooLargeAnEntryIsRefused() {
        assertThatThrownBy(() -> of(world(64, 1_500, 30).put("fog", true))).hasMessageContaining("16 MB of events");

        var setup = TestCampaign.smallSetup("");
        setup.withObject("/places/0").set("traits", Quoted.json("{" + times(100, "t#:'" + LONG_TEXT + "'") + "}"));
        var edit = "{type:'edit-campaign',changes:[" + times(60, "{type:'set-place',place:'milan',x:#,y:1}") + "]}";
        var war = of(setup);
        assertThat(List.of(war.refusal("umpire", amend(edit)), war.refusal("rome", proposal(edit))))
                .allMatch(refusal -> refusal.detail().contains("16 MB of events"));
    }

    @Test
    void theChangesThatWaitAreCountedByWhatTheyWillWrite() {
        var war = TestCampaign.small("systems:{'house-rules':" + tables(10) + "}");
        for (int garrison = 1; garrison <= 3; garrison++) {
            war.amend("{type:'set-rules',rules:{garrison:" + garrison + "}}");
        }

        assertThat(war.code("umpire", amend("{type:'set-rules',rules:{garrison:9}}")))
                .isEqualTo("too-many-changes");
        assertThat(war.round().play().rules().garrison()).isEqualTo(3);
    }

    @Test
    void aPlayersOpenProposalsShareOneSizeAndTheOthersHaveTheirOwn() {
        var war = TestCampaign.small("");
        var large = proposal(setRules(tables(3)));
        war.send("rome", large);

        assertThat(war.refusal("rome", large).detail()).contains("500 KB");
        war.send("gauls", large);
        war.send("rome", "{type:'object-to',proposal:1}");
        war.send("rome", large);
    }

    @Test
    void aCountryComesByAThousandArmiesAndFleetsAtMostAndTheOthersAreNotCounted() {
        var raise =
                "{type:'raise-army',country:'c0',place:'p0',strength:1},{type:'raise-fleet',country:'c0',place:'p0'}";
        var setup = ruled(40, everywhere(25, raise));
        var war = of(setup.set("rules", Quoted.object("{mobilisation:'ordered',mobilisationCost:1}")));
        war.send("c0", GO);

        assertThat(war.play().forces().of(new Seat("c0")).all())
                .hasSize(2_000)
                .map(force -> force.id())
                .doesNotHaveDuplicates();
        assertThat(war.refusal("c0", "{type:'mobilise'}").detail()).contains("1,000 armies");
        assertThat(war.refusal("umpire", amend("{type:'raise-fleet',country:'c0',place:'p0'}"))
                        .detail())
                .contains("1,000 fleets");
        war.send("c1", "{type:'mobilise'}");
        assertThat(Json.bytes(war.view("c0")).length).isLessThan(4_000_000);
    }

    @Test
    void mobilisingByItselfAndHouseRulesStopAtTheLimitsOnElements() {
        var setup = world(3, 3, 1)
                .<ObjectNode>set("rules", Quoted.object("{armySize:100,mobilisationCost:1}"))
                .<ObjectNode>set("start", Quoted.object("{pools:{c0:1000,c1:1000,c2:1000}}"))
                .<ObjectNode>set(
                        "systems",
                        Quoted.object("{'house-rules':" + everywhere(1, "{type:'raise-army',country:'c2',place:'p2'}")
                                + "}"));
        var war = of(setup).round();

        assertThat(List.of(armies(war, "c0"), armies(war, "c1"), armies(war, "c2")))
                .containsExactly(300, 299, 1);
        war.send("c2", GO);
        assertThat(failures(war))
                .allMatch(reason -> reason.contains("60,000 elements"))
                .isNotEmpty();
    }

    @Test
    void aPlayerSplitsUpToTheLimitAndHisViewGrowsOnlyAsHisArmiesDo() {
        var setup = TestCampaign.smallSetup("systems:{'standing-armies':{winterQuarters:false}}");
        var armies = times(3, "{id:'a#',units:[@]}");
        for (var army : List.of("x", "y", "z")) {
            armies = armies.replaceFirst("@", times(400, "{id:'" + army + "#',name:'U'}"));
        }
        setup.withObject("/countries/0").set("forces", Quoted.json("[" + armies + "]"));
        var war = of(setup);
        var split = "{type:'split-army',army:'a%d',units:['%s%d'],name:'Scouts'}";
        for (int i = 0; i < 997; i++) {
            var command = Quoted.object(split.formatted(i % 3, "xyz".charAt(i % 3), i / 3));
            war.game.submit(war.game.request(new Seat("rome"), command));
        }

        assertThat(war.code("rome", split.formatted(0, "x", 399))).isEqualTo("too-many-forces");
        assertThat(Json.bytes(war.view("rome")).length).isLessThan(4_000_000);
        war.send(
                "rome",
                war.actions("rome", "merge-armies").get(0).get("example").toString());
    }

    @Test
    void aTrialStopsAtWhatItsRulesMayWriteAndSaysSo() {
        var book = "{actions:[{id:'go',label:'Go',bots:true,perRound:10,do:[{type:'each',each:'place',do:[%s]}]}]}"
                .formatted(times(10, "{type:'announce',text:'" + LONG_TEXT + "'}"));
        var trial = HouseRulesTrial.run(of(ruled(100, book)).game.game(), 1);

        assertThat(trial.stopped()).contains("16 MB");
        assertThat(trial.events().get("go")).isEqualTo(6 * 1_001);
    }

    @Test
    void aTrialCanBeGivenUpInTheMiddleOfAFormula() {
        var war = of(ruled(100, "{rules:[{id:'r',when:'round-end',if:'places.all(a, places.all(b, true))'}]}"));
        var checks = new AtomicInteger();
        var trial = Cancellation.when(
                () -> checks.incrementAndGet() > 2_000, () -> HouseRulesTrial.run(war.game.game(), 1));

        assertThat(trial.stopped()).isEqualTo("It ran out of time.");
        assertThat(checks.get()).isLessThan(2_010);
        assertThat(trial.events()).as("no rule failed of it").isEmpty();
        assertThat(HouseRulesTrial.run(of(world(2, 4, 1)).game.game(), 1).stopped())
                .isNull();
    }
}
