package muster.battle.rules.reinforcementpoints;

import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.MOVEMENT;
import static muster.testing.Quoted.json;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import muster.testing.Odds;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReinforcementPointsTest {
    private static final String ID = "reinforcement-points";
    private static final String REAR = "{type:'place-reinforcement-point',edge:'rear'}";
    private static final String FLANK = "{type:'place-reinforcement-point',edge:'left-flank'}";
    private static final String TWO_POINTS = "arm:'infantry',traits:{points:2}";

    /** Red attacks. Each side has eight units of 2 points. */
    private static String setup(String dice, String settings) {
        return "{dice:'%s',sides:[{id:'red',units:[%s]},{id:'blue',units:[%s]}],rules:{'reinforcement-points':%s}}"
                .formatted(dice, units("r", 8, TWO_POINTS), units("b", 8, TWO_POINTS), settings);
    }

    private static TestBattle inSetup() {
        return TestBattle.of(setup("server", "{}"));
    }

    /** Red has 6 and 7 at a rear point and 8 on a flank. Blue has 8, 7 and 6 at its first point, and none at its second. */
    private static TestBattle atRedsMovement(TestBattle battle) {
        battle.send("blue", REAR);
        battle.send("red", REAR);
        battle.send("blue", REAR);
        battle.send("red", FLANK);
        battle.send("red", "{type:'queue-units',queues:[['r6','r7'],['r8']]}");
        battle.send("blue", "{type:'queue-units',queues:[['b8','b7','b6']]}");
        return battle.start().skipTo(1, "red", MOVEMENT);
    }

    private static String roll(int point) {
        return "{type:'roll-reinforcement',point:" + point + "}";
    }

    private static TestBattle withArrival() {
        var battle = atRedsMovement(inSetup());
        battle.rolls(6);
        battle.send("red", roll(1));
        return battle;
    }

    private static String trade(String unit, double distance) {
        return "{type:'trade-units',unit:'" + unit + "',enemy:'b1',distance:" + distance + "}";
    }

    private static String status(TestBattle battle, String side, String unit) {
        return battle.unit(side, side, unit).get("status").asText();
    }

    @Test
    void aSideStartsWithTenPointsButNotEleven() {
        var battle = TestBattle.of(
                setup("server", "{}").replace("{id:'r8'," + TWO_POINTS, "{id:'r8',arm:'infantry',traits:{points:1}"));

        battle.send("red", "{type:'queue-units',queues:[['r6','r7','r8']]}");

        assertThat(battle.refusal("red", "{type:'queue-units',queues:[['r6','r7']]}")
                        .detail())
                .isEqualTo("A side may start with 10 army points on the table, not 11.");
    }

    @Test
    void everyUnitNeedsItsPointsAndTheAttackerMustBeASide() {
        assertThat(TestBattle.refused(setup("server", "{}").replaceFirst("points:2", ""))
                        .detail())
                .contains("'r1'", "'points'");
        assertThat(TestBattle.refused(setup("server", "{attacker:'green'}"))
                        .faults()
                        .get(0)
                        .pointer())
                .isEqualTo("/rules/reinforcement-points/attacker");
    }

    @Test
    void theSidesTakeTurnsToPlaceTwoPointsEach() {
        var battle = inSetup();

        assertThat(battle.refusal("red", REAR).code()).isEqualTo("not-your-placing");
        battle.send("blue", REAR);
        assertThat(battle.refusal("blue", REAR).code()).isEqualTo("not-your-placing");
        battle.send("red", REAR);
        battle.send("blue", REAR);
        battle.send("red", REAR);

        assertThat(battle.refusal("blue", REAR).code()).isEqualTo("points-all-placed");
        assertThat(battle.refusal("red", REAR).code()).isEqualTo("points-all-placed");
    }

    @Test
    void onlyTheAttackerMayUseAFlank() {
        var battle = TestBattle.of(setup("server", "{attacker:'blue',defenderPlacesFirst:false}"));

        assertThat(battle.refusal("blue", "{type:'place-reinforcement-point',edge:'left-flank',zone:'right'}")
                        .code())
                .isEqualTo("zone-off-flank");
        battle.send("blue", FLANK);

        assertThat(battle.refusal("red", FLANK).code()).isEqualTo("rear-edge-only");
    }

    @Test
    void aSideIsNotReadyUntilItHasQueuedAndPlacedEvenWhileItWaitsItsTurn() {
        var battle = inSetup();

        assertThat(battle.refusal("red", "{type:'ready'}").detail()).contains("queue all but 10");
        battle.send("red", "{type:'queue-units',queues:[['r6','r7','r8']]}");

        assertThat(battle.refusal("red", "{type:'ready'}").detail()).contains("place its next reinforcement point");
    }

    @Test
    void aUnitQueuesOnceAndOnlyAtAPoint() {
        var battle = inSetup();

        assertThat(battle.refusal("red", "{type:'queue-units',queues:[['r6','r7','r8'],['r8']]}")
                        .code())
                .isEqualTo("named-twice");
        assertThat(battle.refusal("red", "{type:'queue-units',queues:[['r6'],['r7'],['r8']]}")
                        .code())
                .isEqualTo("too-many-queues");
        assertThat(battle.refusal("red", "{type:'queue-units',queues:[['b1']]}").code())
                .isEqualTo("no-such-unit");
    }

    @Test
    void enlistingClearsTheQueues() {
        var battle = inSetup();
        battle.send("red", "{type:'queue-units',queues:[['r6','r7','r8']]}");

        battle.send("red", "{type:'enlist',units:[" + units("r", 8, TWO_POINTS) + "]}");

        assertThat(battle.rules("red", ID).at("/sides/red/queues")).isEqualTo(json("[[],[]]"));
    }

    @ParameterizedTest
    @CsvSource({"1,2,r6,off-table", "1,3,r6,on-table", "2,3,r8,off-table", "2,4,r8,on-table"})
    void theHeadOfAQueueArrivesOnThreeAtTheRearAndFourOnAFlank(int point, int face, String head, String status) {
        var server = atRedsMovement(inSetup());
        var table = atRedsMovement(TestBattle.of(setup("table", "{}")));

        server.rolls(face);
        server.send("red", roll(point));
        table.send("red", "{type:'roll-reinforcement',point:" + point + ",dice:[" + face + "]}");

        assertThat(status(server, "red", head)).isEqualTo(status);
        assertThat(status(table, "red", head)).isEqualTo(status);
        assertThat(status(server, "red", "r7")).isEqualTo("off-table");
    }

    @Test
    void aUnitArrivesWithinThreeInchesOfItsPoint() {
        var battle = atRedsMovement(inSetup());
        battle.rolls(4);

        var entry = battle.send("red", roll(2));

        assertThat(Quoted.each(entry.get("events"), "type"))
                .containsExactly("ReinforcementRolled", "UnitsArrived", "QueueDeclared");
        assertThat(entry.at("/events/1/where").asText()).isEqualTo("within 3\" of point 2, left flank");
        assertThat(battle.unit("blue", "red", "r8").get("zone").asText()).isEqualTo("left");
        assertThat(battle.refusal("red", roll(2)).code()).isEqualTo("queue-empty");
        assertThat(battle.refusal("red", roll(3)).code()).isEqualTo("no-such-point");
    }

    @Test
    void aSideDicesTwiceInEachOfItsOwnMovementPhases() {
        var battle = withArrival();
        battle.rolls(3, 1);

        battle.send("red", roll(1));

        assertThat(status(battle, "red", "r7")).isEqualTo("on-table");
        assertThat(battle.refusal("red", roll(2)).code()).isEqualTo("no-rolls-left");
        assertThat(battle.refusal("blue", roll(1)).code()).isEqualTo("wrong-phase");
        battle.skipTo(2, "red", MOVEMENT).send("red", roll(2));
        assertThat(battle.rules("blue", ID).at("/sides/red/rollsLeft").asInt()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"1,4", "2,3"})
    void seededRollsSucceedTwoTimesInThreeAtTheRearAndHalfTheTimeOnAFlank(int point, int sixths) {
        var setup = Quoted.object(setup("server", "{}"));

        var arrivals = Odds.over(seed -> atRedsMovement(TestBattle.seeded(setup, seed))
                .send("red", roll(point))
                .at("/events/0/success")
                .asBoolean());

        Odds.assertShare(arrivals, true, sixths / 6.0);
        assertThat(atRedsMovement(inSetup())
                        .actions("red", "roll-reinforcement")
                        .get(point - 1)
                        .get("chance")
                        .asDouble())
                .isCloseTo(sixths / 6.0, within(0.01));
    }

    @Test
    void anArrivalMayTradeWithAnEnemyWithinThreeInchesOfThePoint() {
        var battle = withArrival();

        assertThat(battle.refusal("red", trade("r6", 3.1)).code()).isEqualTo("enemy-too-far");
        assertThat(battle.refusal("red", trade("r1", 3)).code()).isEqualTo("not-just-arrived");
        battle.send("red", trade("r6", 3));

        assertThat(battle.events("blue", "UnitsTraded")).hasSize(1);
        assertThat(status(battle, "red", "r6")).isEqualTo("destroyed");
        assertThat(status(battle, "blue", "b1")).isEqualTo("destroyed");
    }

    @Test
    void theChanceToTradePassesWithAMoveOrWithThePhase() {
        var moved = withArrival();
        moved.send("red", "{type:'move-unit',unit:'r6',zone:'left'}");

        assertThat(moved.refusal("red", trade("r6", 1)).code()).isEqualTo("not-just-arrived");
        assertThat(withArrival()
                        .skipTo(1, "red", COMBAT)
                        .refusal("red", trade("r6", 1))
                        .code())
                .isEqualTo("wrong-phase");
        assertThat(withArrival()
                        .skipTo(2, "red", MOVEMENT)
                        .refusal("red", trade("r6", 1))
                        .code())
                .isEqualTo("not-just-arrived");
    }

    @Test
    void aUnitThatLeavesAtAnEnemyPointTakesTheNextInThatQueueWithIt() {
        var battle = atRedsMovement(inSetup());

        battle.send("red", "{type:'exit-at-point',unit:'r1',point:1}");

        assertThat(status(battle, "red", "r1")).isEqualTo("destroyed");
        assertThat(battle.unit("red", "blue", "b8").get("status").asText()).isEqualTo("destroyed");
        assertThat(battle.rules("blue", ID).at("/sides/blue/queues/0")).isEqualTo(json("['b7','b6']"));
        assertThat(battle.refusal("red", "{type:'take-back'}").code()).isEqualTo("cannot-take-back");
    }

    @Test
    void noUnitLeavesAtAnEmptyQueueUnlessTheClubAllowsIt() {
        var exit = "{type:'exit-at-point',unit:'r1',point:2}";
        var lenient = atRedsMovement(TestBattle.of(setup("server", "{exitNeedsQueue:false}")));

        lenient.send("red", exit);

        assertThat(atRedsMovement(inSetup()).refusal("red", exit).code()).isEqualTo("queue-empty");
        assertThat(Quoted.each(lenient.events("blue", "UnitDestroyed"), "unit")).containsExactly("r1");
    }

    @Test
    void theEnemyKnowsOnlyWhetherAQueueIsEmptyAlsoAfterAnAmendment() {
        var battle = atRedsMovement(inSetup());
        assertThat(Quoted.each(battle.rules("blue", ID).at("/sides/red/points"), "empty"))
                .containsExactly("false", "false");

        battle.send("umpire", "{type:'amend',reason:'Lost.',change:{type:'set-unit',side:'red',unit:'r8',strength:0}}");

        assertThat(Quoted.each(battle.rules("blue", ID).at("/sides/red/points"), "empty"))
                .containsExactly("false", "true");
        assertThat(battle.view("blue").toString() + battle.log("blue")).doesNotContain("\"r6\"", "\"r8\"");
    }

    @Test
    void aBotPlacesQueuesAndDicesAndThePlayerReportsItsTrade() {
        var battle = TestBattle.of(setup("server", "{}").replace("{id:'red',", "{id:'red',bot:true,"));
        battle.send("blue", REAR);
        battle.send("blue", REAR);
        battle.send("blue", "{type:'queue-units',queues:[['b8','b7','b6']]}");
        battle.rolls(6, 1);

        battle.start()
                .skipTo(1, "red", MOVEMENT)
                .send("blue", "{type:'trade-units',side:'red',unit:'r6',enemy:'b1',distance:2}");

        assertThat(battle.events("blue", "ReinforcementRolled")).hasSize(2);
        assertThat(status(battle, "red", "r6")).isEqualTo("destroyed");
    }
}
