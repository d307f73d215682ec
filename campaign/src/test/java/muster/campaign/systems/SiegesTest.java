package muster.campaign.systems;

import static muster.testing.TestCampaign.march;
import static muster.testing.TestCampaign.sacking;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import muster.campaign.play.bots.Bot;
import muster.campaign.rules.sieges.Siegecraft;
import muster.game.Seat;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiegesTest {

    private static final String ON_CAPUA = march("1-milan", "po", "capua");

    private static TestCampaign war(String settings) {
        return TestCampaign.small("systems:{sieges:{" + settings + "}}");
    }

    private static TestCampaign rolling(TestCampaign war, int... faces) {
        war.rolls(faces);
        return war;
    }

    /** The Gauls are before an empty Capua, and have rolled once. */
    private static TestCampaign besieged(String settings, int roll) {
        return rolling(war(settings).put("1-capua", "zama"), roll).round("gauls", ON_CAPUA);
    }

    /** The same, with Rome's army inside. */
    private static TestCampaign shutIn(int roll) {
        var war = war("").round("gauls", ON_CAPUA);
        rolling(war, roll).send("rome", "{type:'stand-siege',place:'capua'}");
        return war;
    }

    private static JsonNode sieges(TestCampaign war) {
        return war.system("umpire", "sieges").get("sieges");
    }

    @Test
    void theRollNeedsFiveThenFourThenThree() {
        assertThat(besieged("", 5).owner("capua")).isEqualTo("gauls");
        var war = besieged("", 4);
        assertThat(war.events("umpire", "BattleOpened")).isEmpty();
        assertThat(rolling(war.fork(), 4).round().owner("capua")).isEqualTo("gauls");
        rolling(war, 3).round();
        assertThat(war.owner("capua") + war.strength("1-milan")).isEqualTo("rome10");
        assertThat(rolling(war.fork(), 3).round().owner("capua")).isEqualTo("gauls");

        rolling(war, 2).round();
        assertThat(war.owner("capua") + war.play().year()).isEqualTo("rome2");
        assertThat(sieges(war)).as("lifted at the year's end").isEmpty();
    }

    @Test
    void everyFigureIsASetting() {
        var war = besieged("target:4,easierEachRound:2,attrition:3", 3);

        assertThat(Quoted.each(war.army("1-milan").get("elements"), "id"))
                .hasSize(9)
                .endsWith("army-1-milan-9");
        assertThat(sieges(war).at("/0/needs").asInt()).isEqualTo(2);
        assertThat(war.country("gauls").get("pool").asInt())
                .as("2, and half of 3")
                .isEqualTo(3);
    }

    @Test
    void seededRunsMatchTheOdds() {
        int[] rolled = new int[3];
        int[] fell = new int[3];
        for (int seed = 0; seed < 100 * Integer.getInteger("games", 2); seed++) {
            var war = TestCampaign.of(TestCampaign.smallSetup("systems:{sieges:{}},years:1"), seed, false)
                    .put("1-capua", "zama")
                    .round("gauls", ON_CAPUA)
                    .round()
                    .round();
            var rolls = war.game.entries.stream()
                    .flatMap(written -> written.entry().eventsOf(Siegecraft.SiegeRolled.class).stream())
                    .toList();
            for (int i = 0; i < rolls.size(); i++) {
                rolled[i]++;
                fell[i] += rolls.get(i).fallen() ? 1 : 0;
            }
        }

        for (int i = 0; i < 3; i++) {
            double chance = (2 + i) / 6.0;
            assertThat((double) fell[i] / rolled[i])
                    .isCloseTo(chance, Offset.offset(3 * Math.sqrt(chance * (1 - chance) / rolled[i])));
        }
    }

    @Test
    void anOrderToSackHoldsForTheWholeSiegeAndIsSecret() {
        var war = rolling(war("").put("1-capua", "zama"), 1, 6).round("gauls", sacking(ON_CAPUA));
        assertThat(war.events("rome", "SackIntended")).isEmpty();

        war.round();

        assertThat(war.owner("capua") + war.place("capua").get("sacked")).isEqualTo("rometrue");
    }

    @Test
    void anArmyInsideMakesItSixCannotMarchAndSurrenders() {
        assertThat(shutIn(6).at("1-capua") + shutIn(6).owner("capua")).isEqualTo("gauls");

        var war = shutIn(5);
        assertThat(war.refusal("rome", "{type:'submit-orders',orders:[" + march("1-capua", "roma") + "]}")
                        .detail())
                .contains("shut in");
        assertThat(sieges(war).at("/0/inside/0").asText()).isEqualTo("army-1-capua");
    }

    @ParameterizedTest
    @CsvSource({"12,1", "11,0"})
    void theDefaultIsBattleUnlessHisArmyIsTheWeaker(int strength, int battles) {
        var war = war("").amend("{type:'set-strength',army:'army-1-capua',strength:" + strength + "}")
                .round("gauls", ON_CAPUA);

        assertThat(war.defaults().events("umpire", "BattleOpened")).hasSize(battles);
    }

    @Test
    void aDefenderWhoIsBeatenRetreatsAndTheSiegeBegins() {
        var war = war("").round("gauls", ON_CAPUA);
        war.send("rome", "{type:'give-battle',place:'capua'}");
        assertThat(sieges(war.fork().settle("capua", "rome", ""))).isEmpty();

        rolling(war, 1).settle("capua", "gauls", "");

        assertThat(war.at("1-capua")).isEqualTo("roma");
        assertThat(sieges(war).at("/0/needs").asInt()).isEqualTo(4);
    }

    @Test
    void aRelievingArmyFightsInTheFieldAndTheArmyInsideJoinsIt() {
        var war = shutIn(1).round("rome", march("1-roma", "capua"));
        var opened = war.lastEvent("umpire", "BattleOpened");
        assertThat(opened.get("kind").asText()).isEqualTo("field");
        assertThat(Quoted.each(opened.get("contingents"), "army"))
                .containsExactlyInAnyOrder("army-1-roma", "army-1-capua", "army-1-milan");

        var failed = rolling(war.fork(), 1).settle("capua", "gauls", "");
        assertThat(List.of(failed.at("1-roma"), failed.at("1-capua"))).containsExactly("roma", "capua");
        assertThat(sieges(failed)).hasSize(1);
        assertThat(sieges(war.settle("capua", "rome", ""))).isEmpty();
    }

    @Test
    void aSallyThatFailsGoesBackInside() {
        var war = shutIn(1).round("rome", "{type:'assault',army:'army-1-capua'}");

        assertThat(rolling(war, 1).settle("capua", "gauls", "rome:2").at("1-capua"))
                .isEqualTo("capua");
    }

    @Test
    void theBesiegerMayStormUnlessThatIsForbidden() {
        var storm = "{type:'assault',army:'army-1-milan'}";
        assertThat(besieged("storming:false", 1)
                        .refusal("gauls", "{type:'submit-orders',orders:[" + storm + "]}")
                        .detail())
                .contains("can't be stormed");

        var war = shutIn(1).round("gauls", storm);
        assertThat(war.lastEvent("umpire", "BattleOpened").get("kind").asText()).isEqualTo("assault");
        assertThat(sieges(war.fork().settle("capua", "rome", ""))).isEmpty();
        war.settle("capua", "gauls", "");
        assertThat(war.owner("capua") + war.at("1-capua")).isEqualTo("gauls");
    }

    @Test
    void onlyMarkedPlacesHaveWalls() {
        var open = war("walled:'marked'").put("1-capua", "zama");
        var walled = open.fork().amend("{type:'set-place',place:'capua',traits:{walled:true}}");

        assertThat(open.round("gauls", ON_CAPUA).events("umpire", "BattleOpened"))
                .hasSize(1);
        assertThat(walled.round("gauls", ON_CAPUA).events("umpire", "SiegeLaid"))
                .hasSize(1);
    }

    @Test
    void aFriendAddsNothingAndAnEnemyFightsTheBesiegerAndTakesHisPlace() {
        var war = besieged("", 1).put("1-carthago", "cannae");
        var friendly = rolling(war.fork().ally("gauls", "carthage"), 1).round("carthage", march("1-carthago", "capua"));
        assertThat(Quoted.each(friendly.events("umpire", "SiegeRolled"), "besieger"))
                .containsExactly("gauls", "gauls");

        war.round("carthage", march("1-carthago", "capua"));
        assertThat(war.lastEvent("umpire", "BattleOpened").get("defender").asText())
                .isEqualTo("gauls");
        rolling(war, 1).settle("capua", "carthage", "");
        assertThat(sieges(war).at("/0/besieger").asText() + sieges(war).at("/0/rolls"))
                .isEqualTo("carthage1");
    }

    @Test
    void aSiegeIsLiftedByLeavingByPeaceAndByTheUmpire() {
        assertThat(sieges(besieged("", 1).round("gauls", march("1-milan", "po"))))
                .isEmpty();
        assertThat(sieges(besieged("", 1).ally("gauls", "rome"))).isEmpty();
        assertThat(sieges(besieged("", 1).amend("{type:'lift-siege',place:'capua'}")))
                .isEmpty();
        assertThat(sieges(besieged("", 1).amend("{type:'set-siege',army:'army-1-milan',rolls:3}"))
                        .at("/0/needs")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void underFogOnlyItsTwoCountriesKnowOfIt() {
        var war = TestCampaign.small("fog:true,systems:{sieges:{}}").round("gauls", ON_CAPUA);
        assertThat(war.view("carthage").get("waitingFor")).isEmpty();
        rolling(war, 1).send("rome", "{type:'stand-siege',place:'capua'}");

        assertThat(war.system("rome", "sieges").get("sieges")).hasSize(1);
        assertThat(war.system("carthage", "sieges").get("sieges")).isEmpty();
        assertThat(war.log("carthage").toString().toLowerCase(Locale.ROOT))
                .doesNotContain("siege of", "stand-siege", "siegelaid");
    }

    @Test
    void aBotKeepsUpItsSiegeAndRelievesItsCity() {
        var war = besieged("storming:false", 1);

        assertThat(Bot.orders(war.play(), new Seat("gauls"))).isEmpty();
        assertThat(Bot.orders(war.play(), new Seat("rome")).toString()).contains("capua], sack");
    }
}
