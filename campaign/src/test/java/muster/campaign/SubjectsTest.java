package muster.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashSet;
import java.util.List;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Subject;
import muster.testing.Laws;
import muster.testing.Mixes;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What events are about. */
class SubjectsTest {
    private static List<String> about(JsonNode event) {
        return event.get("about").valueStream().map(JsonNode::asText).toList();
    }

    private static TestCampaign afterCannae(String fields) {
        return TestCampaign.small(fields)
                .put("1-carthago", "cannae")
                .round("rome", TestCampaign.march("1-roma", "capua", "cannae"))
                .settle("cannae", "rome", "rome:2,carthage:5");
    }

    @Test
    void aBattleBringsItsPlaceAndThoseWhoFought() {
        var settled = afterCannae("").lastEvent("gauls", "BattleSettled");

        assertThat(about(settled))
                .contains(
                        "battle:" + settled.get("battle").asText(),
                        "place:cannae",
                        "country:rome",
                        "country:carthage",
                        "force:army-1-roma",
                        "force:army-1-carthago",
                        "unit:army-1-roma-1",
                        "unit:army-1-carthago-12")
                .doesNotContain("country:gauls")
                .doesNotHaveDuplicates();
    }

    @Test
    void aBattleThatIsOnlyMentionedBringsNobodyElsesCareer() {
        var war = afterCannae("systems:{'standing-armies':{winterQuarters:false}}");

        var reserved = war.events("umpire", "UnitsReserved").stream()
                .filter(event -> event.get("country").asText().equals("rome"))
                .findFirst()
                .orElseThrow();

        assertThat(about(reserved))
                .contains("unit:army-1-roma-12", "force:army-1-roma", "place:cannae")
                .doesNotContain("unit:army-1-roma-1", "force:army-1-carthago");
    }

    @Test
    void aCounterIsAboutWhatItIsOn() {
        var war = TestCampaign.small(
                "systems:{'house-rules':{counters:[{id:'glory',name:'Glory',on:'army'}],"
                        + "rules:[{id:'drill',text:'Drill.',when:'round-end',each:'army',do:[{type:'add',counter:'glory',amount:1}]}]}}");

        assertThat(war.round().events("rome", "CounterChanged").stream().map(SubjectsTest::about))
                .contains(List.of("force:army-1-roma", "country:rome"));
    }

    @Test
    void aProposalIsNoWayToLearnOfAHiddenBattle() {
        var war = afterCannae("fog:true");
        var battle = war.lastEvent("rome", "BattleSettled").get("battle").asText();

        war.send(
                "rome",
                "{type:'propose',command:{type:'correct-result',reason:'r',battle:'" + battle
                        + "',winner:'carthage',losses:{rome:2,carthage:5}}}");

        assertThat(about(war.lastEvent("gauls", "Proposed")))
                .contains("battle:" + battle)
                .doesNotContain("place:cannae");
    }

    /** All that a subject adds to its event's own ids is a force's country, or comes from a battle that the seat saw open. */
    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3, 4})
    void underFogSubjectsTellASeatNothingNew(int seed) {
        var war = TestCampaign.of(Mixes.drawn(TestCampaign.smallSetup("fog:true,years:3"), seed), seed, false);
        CampaignLawsTest.player(seed)
                .weighing("propose", 2)
                .weighing("correct-result", 2)
                .play(war, Laws.DEEP ? 400 : 80, () -> {});

        for (var seat : war.game.seats()) {
            var battles = new HashSet<String>();
            for (var entry : war.game.log(seat, 0)) {
                var before = war.game
                        .entries
                        .get(entry.get("n").asInt() - 1)
                        .before()
                        .play();
                entry.get("events")
                        .valueStream()
                        .filter(event -> event.get("type").asText().matches("(Battle|Challenge)Opened"))
                        .forEach(event ->
                                battles.add("battle:" + event.get("battle").asText()));
                for (var event : entry.get("events")) {
                    String own = event.<ObjectNode>deepCopy().without("about").toString();
                    boolean known = about(event).stream()
                            .filter(subject -> subject.startsWith("battle:"))
                            .anyMatch(subject -> battles.contains(subject) || hasOpened(before, subject));
                    assertThat(about(event))
                            .as("%s to %s", event, seat)
                            .allMatch(subject -> known
                                    || subject.startsWith("country:")
                                    || own.contains('"' + new Subject(subject).id() + '"')
                                    || event.get("type").asText().matches("ElementsLost|ChallengeEnded"));
                }
            }
        }
    }

    private static boolean hasOpened(Campaign campaign, String battle) {
        return BattleKey.ending(battle)
                .flatMap(campaign.battles()::find)
                .filter(found -> campaign.season().hasOpened(found.year()))
                .isPresent();
    }
}
