package muster.campaign;

import static muster.testing.Quoted.each;
import static muster.testing.Quoted.json;
import static muster.testing.TestCampaign.march;
import static muster.testing.TestCampaign.sacking;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Seat;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementTest {
    private static final String ASSAULT = "{type:'assault',army:'army-1-milan'}";
    private static final String INVADE = "{type:'sail',fleet:'fleet-1-roma',to:'utica',army:'army-1-roma'}";

    private final TestCampaign war = TestCampaign.small("");

    private static String battles(TestCampaign war) {
        return war.view("spectator")
                .get("battles")
                .valueStream()
                .map(battle -> Stream.of("kind", "place", "attacker", "defender")
                        .map(field -> battle.get(field).asText())
                        .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("; "));
    }

    private List<String> roster(String place, int side) {
        return each(war.battleAt(place).view(Seat.UMPIRE).at("/sides/" + side + "/units"), "army").stream()
                .distinct()
                .toList();
    }

    @Test
    void ordersAreSealedAndMayBeReplacedUntilTheLastAreIn() {
        war.send("rome", "{type:'submit-orders',orders:[" + march("1-roma", "po") + "]}");
        war.send("rome", "{type:'submit-orders',orders:[" + march("1-roma", "capua", "cannae") + "]}");

        assertThat(each(war.log("carthage").get(2).get("events"), "type")).containsExactly("OrdersSubmitted");
        assertThat(war.view("carthage").get("orders")).isEmpty();
        assertThat(war.view("carthage").get("waitingFor")).isEqualTo(json("['carthage','gauls']"));
        assertThat(war.round().at("1-roma")).isEqualTo("cannae");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            orders:[],round:'autumn'                                                       | it is now spring of year 1
            orders:[{type:'march',army:'army-1-roma',route:['cannae']}]                    | No road leads from roma to cannae
            orders:[{type:'march',army:'army-1-roma',route:['capua','cannae','zama']}]     | 2 roads at most
            orders:[{type:'march',army:'army-1-milan',route:['po']}]                       | You have no army
            orders:[{type:'sail',fleet:'fleet-1-roma',to:'capua'}]                         | No sea lane
            orders:[{type:'sail',fleet:'fleet-1-roma',to:'utica',army:'army-1-capua'}]     | not with the fleet
            orders:[{type:'assault',army:'army-1-roma'}]                                   | not a hostile city
            orders:[{type:'march',army:'army-1-roma',route:['po']},{type:'sail',fleet:'fleet-1-roma',to:'utica',army:'army-1-roma'}] | two orders
            """)
    void anIllegalOrderIsRefusedWithTheRule(String fields, String words) {
        assertThat(war.refusal("rome", "{type:'submit-orders'," + fields + "}").detail())
                .contains(words);
    }

    @Test
    void theFirstToMoveShiftsWithEachRoundAndYearCountingThoseWhoAreOut() {
        war.amend("{type:'set-owner',place:'milan',owner:'rome'}").holdUntil(3);

        assertThat(war.events("rome", "OrdersOpened"))
                .map(event -> event.at("/order/0").asText())
                .containsExactly("rome", "carthage", "gauls", "carthage", "rome", "rome");
    }

    @Test
    void hostileArmiesAreAttackedInTheFieldAndArePinned() {
        war.put("1-milan", "po").round("rome", march("1-roma", "po", "milan"), "gauls", march("1-milan", "milan"));

        assertThat(battles(war)).isEqualTo("field po rome gauls");
        assertThat(war.at("1-milan")).isEqualTo("po");
        assertThat(war.lastEvent("gauls", "OrderLapsed").get("reason").asText()).contains("pinned");
        assertThat(war.refusal("rome", "{type:'submit-orders',orders:[]}").code())
                .isEqualTo("orders-closed");
    }

    @Test
    void anArmyJoinsItsOwnBattleAndAHostileCityEndsAMarch() {
        war.put("1-milan", "po").put("1-carthago", "cannae");

        war.round(
                "rome",
                march("1-capua", "po") + "," + march("1-roma", "po", "milan"),
                "carthage",
                march("1-carthago", "capua", "po"));

        assertThat(roster("po", 0)).as("oldest first").containsExactly("army-1-roma", "army-1-capua");
        assertThat(battles(war)).isEqualTo("field po rome gauls; assault capua carthage rome");
    }

    @Test
    void anArmyStopsShortOfTwoOtherCountriesBattle() {
        war.put("1-carthago", "po").round("rome", march("1-roma", "po"), "gauls", march("1-milan", "po", "roma"));

        assertThat(war.at("1-milan")).isEqualTo("milan");
        assertThat(war.lastEvent("gauls", "OrderLapsed").get("reason").asText())
                .isEqualTo("Other countries have a battle at po.");
    }

    @Test
    void aReliefArmyFightsBesideTheGarrisonWhichComesLast() {
        war.put("1-milan", "po").put("1-capua", "roma").round();
        war.round("gauls", march("1-milan", "capua"), "rome", march("1-roma", "capua"));

        assertThat(battles(war)).isEqualTo("assault capua gauls rome");
        assertThat(roster("capua", 1)).containsExactly("army-1-roma", "");
        assertThat(war.battleAt("capua").play().sides().get(1).units()).hasSize(12 + 4);
        assertThat(war.refusal(war.battleAt("capua"), "rome", "{type:'enlist',units:[]}")
                        .code())
                .isEqualTo("campaign-roster");
        assertThat(war.refusal(war.battleAt("capua"), "rome", "{type:'report-result',winner:'rome'}")
                        .code())
                .isEqualTo("losses-needed");
    }

    @Test
    void winningInTheFieldAtACityDoesNotTakeItButALaterAssaultDoes() {
        war.round("gauls", march("1-milan", "po", "capua"));
        assertThat(roster("capua", 1)).as("the garrison stays out").containsExactly("army-1-capua");
        war.settle("capua", "gauls", "rome:4");
        assertThat(war.place("capua").get("owner").asText()).isEqualTo("rome");
        assertThat(war.at("1-capua"))
                .as("its own city comes before an earlier place")
                .isEqualTo("roma");

        war.round("gauls", ASSAULT).settle("capua", "gauls", "rome:4");

        assertThat(war.place("capua").get("owner").asText()).isEqualTo("gauls");
        assertThat(war.place("capua").get("garrison").asInt()).isEqualTo(4);
    }

    @Test
    void anAssaultWonWithNoArmyLeftTakesNothing() {
        war.put("1-capua", "roma")
                .round("gauls", march("1-milan", "po", "capua"))
                .settle("capua", "gauls", "gauls:12,rome:4");

        assertThat(war.place("capua").get("owner").asText()).isEqualTo("rome");
        assertThat(war.lastEvent("rome", "ArmyLost").get("cause").asText()).isEqualTo("battle");
    }

    @Test
    void aSackedCityIsTakenAtOnceUnlessTheOrderSaysSack() {
        war.put("1-capua", "roma")
                .amend("{type:'set-sacked',place:'capua',sacked:true}")
                .put("1-milan", "po");

        war.round("gauls", sacking(march("1-milan", "capua", "cannae")));
        assertThat(war.at("1-milan")).isEqualTo("capua");
        assertThat(war.place("capua").get("owner").asText()).isEqualTo("rome");
        assertThat(war.events("rome", "CitySacked")).isEmpty();

        assertThat(war.round("gauls", ASSAULT).place("capua").get("owner").asText())
                .isEqualTo("gauls");
        assertThat(war.events("rome", "BattleOpened")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            value = {"rome", "none"},
            nullValues = "none")
    void anAttackerWhoLosesOrDrawsGoesBackOneStep(String winner) {
        war.round("gauls", march("1-milan", "po", "capua")).settle("capua", winner, "gauls:4");

        assertThat(war.at("1-milan")).isEqualTo("po");
        assertThat(war.at("1-capua")).isEqualTo("capua");
    }

    @Test
    void anArmyWithNoOpenPlaceSurrendersAndRecyclesNothingMore() {
        war.put("1-roma", "po")
                .round("rome", march("1-roma", "milan") + "," + march("1-capua", "po"))
                .settle("milan", "rome", "gauls:4");

        assertThat(war.lastEvent("rome", "ArmyLost").get("cause").asText()).isEqualTo("surrendered");
        assertThat(war.country("gauls").get("pool").asInt()).isEqualTo(2 + 2);
    }

    @Test
    void theDatesOnWhichBattlesAreFoughtChangeNothing() {
        war.put("1-milan", "po")
                .put("1-carthago", "cannae")
                .round("rome", march("1-roma", "po"), "carthage", march("1-carthago", "capua"));
        var other = war.fork();

        war.settle("po", "gauls", "rome:4").settle("capua", "carthage", "rome:5");
        other.settle("capua", "carthage", "rome:5");
        assertThat(other.at("1-capua"))
                .as("nobody retreats before the last is settled")
                .isEqualTo("capua");
        other.settle("po", "gauls", "rome:4");

        assertThat(other.play().forces()).isEqualTo(war.play().forces());
        assertThat(other.play().countries()).isEqualTo(war.play().countries());
    }

    @ParameterizedTest
    @CsvSource({"5,2,utica,fleet-1-utica", "2,5,'',fleet-1-roma", "3,3,roma,''"})
    void theHigherRollSinksTheLowerAndATieTurnsTheFleetBack(int sailing, int waiting, String armyAt, String sunk) {
        war.rolls(sailing, waiting);

        war.round("rome", INVADE);

        assertThat(war.at("1-roma")).isEqualTo(armyAt);
        assertThat(String.join("", each(war.events("gauls", "FleetLost"), "fleet")))
                .isEqualTo(sunk);
        assertThat(war.country("rome").get("pool").asInt())
                .as("the drowned are not recycled")
                .isEqualTo(4);
    }

    @Test
    void aFleetFightsEachHostileFleetOldestFirstAndOneSunkInPortLeavesItsArmyAshore() {
        war.amend("{type:'move-fleet',fleet:'fleet-1-carthago',to:'utica'}")
                .put("1-utica", "zama")
                .put("1-carthago", "utica")
                .rolls(6, 1, 3, 3);

        war.round(
                "rome", INVADE, "carthage", "{type:'sail',fleet:'fleet-1-carthago',to:'roma',army:'army-1-carthago'}");

        assertThat(each(war.events("rome", "FleetsFought"), "enemy"))
                .containsExactly("fleet-1-carthago", "fleet-1-utica");
        assertThat(war.at("1-carthago")).isEqualTo("utica");
        assertThat(war.lastEvent("carthage", "OrderLapsed").get("reason").asText())
                .isEqualTo("The fleet was sunk in port.");
    }

    @ParameterizedTest
    @CsvSource({"2,0,utica", "1,2,''", "1,3,roma"})
    void aStormBlowsUpOnAOneAndSinksOnOneOrTwo(int first, int second, String armyAt) {
        var stormy = TestCampaign.small("rules:{storms:true}").amend("{type:'lose-fleet',fleet:'fleet-1-utica'}");
        stormy.rolls(second == 0 ? new int[] {first} : new int[] {first, second});

        assertThat(stormy.round("rome", INVADE).at("1-roma")).isEqualTo(armyAt);
        assertThat(stormy.game.dice.unused()).isZero();
    }

    @Test
    void summerHasNoStorms() {
        var stormy = TestCampaign.small("rules:{storms:true}")
                .amend("{type:'lose-fleet',fleet:'fleet-1-utica'}")
                .round()
                .round("rome", INVADE);

        assertThat(stormy.log("umpire")).allMatch(entry -> entry.get("rolls").isEmpty());
    }

    @Test
    void aFleetDoesNotSailIfItsArmyIsPinnedOrWouldLandInOthersBattle() {
        war.put("1-milan", "carthago").round().round("gauls", march("1-milan", "utica"), "rome", INVADE);
        assertThat(war.places("fleets", "rome")).containsExactly("roma");
        assertThat(war.lastEvent("rome", "OrderLapsed").get("reason").asText()).contains("Other countries");

        var pinned = TestCampaign.small("").round().round("gauls", march("1-milan", "po", "roma"), "rome", INVADE);
        assertThat(pinned.places("fleets", "rome")).containsExactly("roma");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {type:'set-prestige',country:'rome',prestige:0}       | roma
            {type:'lose-fleet',fleet:'fleet-1-roma'}              | ""
            {type:'move-fleet',fleet:'fleet-1-carthago',to:'roma'} | ""
            """)
    void aBeatenLandingGoesBackOnlyWithItsFleetToAPortFreeOfEnemyShips(String meanwhile, String armyAt) {
        war.rolls(6, 1);
        war.round("rome", INVADE).amend(meanwhile).settle("utica", "carthage", "rome:4");

        assertThat(war.at("1-roma")).isEqualTo(armyAt);
        assertThat(war.places("fleets", "rome").contains("roma")).isEqualTo(!armyAt.isEmpty());
    }
}
