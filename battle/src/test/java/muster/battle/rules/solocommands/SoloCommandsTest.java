package muster.battle.rules.solocommands;

import static muster.battle.rules.solocommands.SoloTable.ATTACKS;
import static muster.battle.rules.solocommands.SoloTable.DEFENDS;
import static muster.battle.rules.solocommands.SoloTable.FOOT;
import static muster.battle.rules.solocommands.SoloTable.ID;
import static muster.battle.rules.solocommands.SoloTable.amend;
import static muster.battle.rules.solocommands.SoloTable.army;
import static muster.battle.rules.solocommands.SoloTable.command;
import static muster.battle.rules.solocommands.SoloTable.dealt;
import static muster.battle.rules.solocommands.SoloTable.deed;
import static muster.battle.rules.solocommands.SoloTable.facing;
import static muster.battle.rules.solocommands.SoloTable.foot;
import static muster.battle.rules.solocommands.SoloTable.lose;
import static muster.battle.rules.solocommands.SoloTable.members;
import static muster.battle.rules.solocommands.SoloTable.move;
import static muster.battle.rules.solocommands.SoloTable.order;
import static muster.battle.rules.solocommands.SoloTable.setup;
import static muster.battle.rules.solocommands.SoloTable.times;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.battle.Phase;
import muster.game.Die;
import muster.game.Refusal;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoloCommandsTest {
    private static final String LINE = facing(1, 1, 1);

    @Nested
    class Commands {
        @Test
        void eachUnitRollsForItsCommand() {
            var battle = foot("", LINE, 1, 2, 3, 4, 5, 6);

            assertThat(Quoted.each(battle.events("red", "UnitAssigned"), "command"))
                    .containsExactly("left", "right", "centre", "centre", "reserve", "reinforcements");
            assertThat(battle.unit("red", "blue", "b2").get("zone").asText()).isEqualTo("right");
            assertThat(battle.unit("red", "blue", "b5").get("status").asText()).isEqualTo("on-table");
            assertThat(battle.unit("red", "blue", "b6").get("status").asText()).isEqualTo("off-table");
        }

        @ParameterizedTest
        @ValueSource(ints = {1, 3, 5, 6})
        void aUnitThatWouldGiveACommandMoreThanHalfRollsAgain(int roll) {
            var battle = dealt("", LINE, units("b", 5, FOOT), roll, roll, roll, roll, 2, 2, roll == 1 ? 3 : 1);

            assertThat(members(battle, "right")).containsExactly("b3", "b4");
        }

        @Test
        void exactlyHalfIsAllowedAndSoIsOneUnit() {
            assertThat(members(foot("", LINE, 1, 1, 2, 2), "left")).hasSize(2);
            assertThat(members(foot("", LINE, 1), "left")).hasSize(1);
        }

        @Test
        void withTableDiceThePlayerThrowsForTheArmy() {
            var setup = Quoted.object(setup("", LINE, units("b", 3, FOOT))).put("dice", "table");
            var battle = TestBattle.seeded(setup, 1);

            assertThat(battle.refusal("red", "{type:'ready'}").needed().count()).isEqualTo(3);
            assertThat(battle.refusal("red", "{type:'ready',dice:[1,1,6]}")
                            .needed()
                            .count())
                    .isEqualTo(1);
            assertThat(battle.refusal("red", "{type:'ready',dice:[1,1]}").needed())
                    .isEqualTo(new Refusal.Throw(
                            "the commands of Blue", Die.D6, 2, "the starting place of b2 (Blue)", true));
            assertThat(Quoted.each(
                            battle.send("red", "{type:'ready',dice:[1,1,6,5]}").get("rolls"), "label"))
                    .as("a unit that rolls again has two dice")
                    .containsExactly(
                            "the starting place of b1 (Blue)",
                            "the starting place of b2 (Blue)",
                            "the starting place of b2 (Blue)",
                            "the starting place of b3 (Blue)");
            battle.send("red", "{type:'report-loss',unit:'b1'}");
            battle.send("red", "{type:'end-turn',dice:[2]}");
            battle.skipTo(2, "red", Phase.COMMAND).send("red", "{type:'end-turn',dice:[1,2]}");

            assertThat(members(battle, "left")).containsExactly("b3");
            assertThat(members(battle, "right")).containsExactly("b2");
        }

        @Test
        void withNoBotAndNoSidesItDoesNothing() {
            var battle = TestBattle.of(setup("", LINE, units("b", 3, FOOT)).replace("bot:true", "bot:false"))
                    .start()
                    .skipTo(3, "blue", Phase.COMBAT);

            assertThat(battle.rules("red", ID).get("sides")).isEmpty();
            assertThat(battle.log("umpire"))
                    .allMatch(entry -> entry.get("rolls").isEmpty());
            assertThat(battle.refusal("red", "{type:'report-threat',distance:1}")
                            .code())
                    .isEqualTo("not-solo");
        }

        @Test
        void itGeneralsBothSidesWhenBothAreBotsOrAreNamed() {
            var bots = TestBattle.of(setup("", LINE, units("b", 3, FOOT)).replace("name:'Red'", "bot:true"));
            var named = TestBattle.of(setup("sides:['red','blue']", LINE, units("b", 3, FOOT)))
                    .start();

            for (var battle : List.of(bots, named)) {
                assertThat(Quoted.each(battle.skipTo(2, "red", Phase.COMMAND).events("red", "OrderGiven"), "side"))
                        .contains("red", "blue");
            }
        }

        @Test
        void settingsThatNameNoSuchSideAreRefused() {
            var refusal = TestBattle.refused(setup("sides:['blue','blue'],roles:{green:'attacker'}", LINE, ""));

            assertThat(refusal.faults())
                    .extracting(Refusal.Fault::pointer)
                    .containsExactly("/rules/solo-commands/sides/1", "/rules/solo-commands/roles/green");
        }
    }

    @Nested
    class TheRoles {
        private TestBattle armies(String settings, int red, int blue) {
            return dealt(
                    settings, units("r", 1, FOOT + ",strength:" + red), units("b", 1, FOOT + ",strength:" + blue), 6);
        }

        @ParameterizedTest
        @CsvSource({"12,15,attacker,false", "12,14,attacker,true", "14,12,attacker,true", "15,12,defender,false"})
        void aQuarterMoreTroopsMakesOneArmyAttackAndTheOtherDefend(int red, int blue, String role, boolean both) {
            var taken = armies("", red, blue).lastEvent("red", "SoloRoleTaken");

            assertThat(taken.get("role").asText()).isEqualTo(role);
            assertThat(taken.get("reason").asText().contains("both sides may attack"))
                    .isEqualTo(both);
        }

        @Test
        void aScenarioMaySetEitherSidesRoleOrCountUnits() {
            assertThat(army(armies("roles:{blue:'attacker'}", 99, 1))
                            .get("role")
                            .asText())
                    .isEqualTo("attacker");
            assertThat(army(armies("roles:{red:'attacker'}", 1, 99)).get("role").asText())
                    .isEqualTo("defender");
            assertThat(army(armies("troops:'units'", 99, 1)).get("role").asText())
                    .isEqualTo("attacker");
        }

        @Test
        void theUmpireCanSetARoleRight() {
            var battle = foot(ATTACKS, LINE, 1, 1);

            amend(battle, "{type:'set-solo-role',side:'blue',role:'defender'}");

            assertThat(deed(command(battle, 1), "left")).isEqualTo("shift");
        }
    }

    @Nested
    class TheOrders {
        @ParameterizedTest
        @CsvSource({"4,3,attack", "5,4,hold", "13,10,attack", "12,10,hold", "1,1,hold", "1,0,advance"})
        void anAttackerNeedsThirtyPercentMoreUnits(int own, int enemy, String deed) {
            assertThat(deed(command(foot(ATTACKS, facing(enemy, 1, 0), times(own, 1)), 1), "left"))
                    .isEqualTo(deed);
        }

        @Test
        void anOrderGivesItsReason() {
            var battle = command(foot(ATTACKS, facing(3, 0, 9), times(4, 1)), 1);

            assertThat(Quoted.each(battle.events("red", "OrderGiven"), "reason"))
                    .containsExactly("Left flank attacks: 4 units against 3.");
        }

        private TestBattle withGuns() {
            return dealt(ATTACKS, LINE, "{id:'guns',arm:'artillery'},{id:'b1',arm:'infantry'}", 1, 1);
        }

        @Test
        void artilleryFirstFiresForTwoTurns() {
            var battle = command(withGuns(), 4);

            assertThat(Quoted.each(battle.events("red", "OrderGiven"), "order"))
                    .containsExactly("preparatory-fire", "preparatory-fire", "attack", "attack");
        }

        @Test
        void anAttackThatIsCalledOffIsPreparedAfresh() {
            var battle = command(withGuns(), 2);
            battle.send("red", "{type:'move-unit',unit:'rc1',zone:'right'}");
            assertThat(deed(command(battle, 3), "left")).isEqualTo("hold");

            battle.send("red", "{type:'report-loss',unit:'rc1'}");

            assertThat(order(command(battle, 4), "left").get("fireTurn").asInt())
                    .isEqualTo(1);
        }

        @ParameterizedTest
        @CsvSource({"4,2,2", "3,2,1", "2,2,0", "1,2,0", "3,0,2", "1,0,0"})
        void aDefenderShiftsItsExcessAndLeavesOneLineUnit(int own, int enemy, int excess) {
            var battle = command(foot(DEFENDS, facing(enemy, 9, 0), times(own, 1)), 1)
                    .endPhase();

            assertThat(members(battle, "centre")).hasSize(excess);
            assertThat(members(battle, "left")).hasSize(own - excess);
        }

        @Test
        void artillerySkirmishersAndLeadersAreNotLineUnits() {
            var others = "{id:'g',arm:'artillery'},{id:'s',arm:'skirmishers'},{id:'l',arm:'leader'},";
            var battle = dealt(
                    DEFENDS,
                    others + facing(0, 1, 0),
                    others + "{id:'f',arm:'infantry'},{id:'h',arm:'cavalry'}",
                    times(5, 3));

            assertThat(order(command(battle, 1), "centre").get("reason").asText())
                    .isEqualTo("Centre sends 1 unit to the right flank: 2 line units against 1.");
        }

        @ParameterizedTest
        @CsvSource({
            "3,2,worse-off,left",
            "2,3,worse-off,right",
            "2,2,worse-off,right",
            "2,3,left,left",
            "3,2,right,right"
        })
        void fromTheCentreTheExcessGoesToTheFlankThatIsWorseOff(int left, int right, String setting, String to) {
            var battle = foot(DEFENDS + ",centreExcess:'" + setting + "'", facing(left, 1, right), 1, 2, 3, 3);

            assertThat(members(command(battle, 1).endPhase(), to)).contains("b4");
        }

        @Test
        void thePlayerMaySayWhichUnitsAreClosest() {
            var battle = command(foot(DEFENDS, facing(2, 9, 1), 1, 1, 1, 2), 1);
            var name = "{type:'name-closest',side:'blue',command:'%s',units:[%s]}";

            assertThat(battle.refusal("red", name.formatted("left", "'b1','b2'"))
                            .code())
                    .isEqualTo("wrong-number");
            assertThat(battle.refusal("red", name.formatted("left", "'b4'")).code())
                    .isEqualTo("not-in-line");
            assertThat(battle.refusal("red", name.formatted("right", "'b4'")).code())
                    .isEqualTo("no-shift");
            battle.send("red", name.formatted("left", "'b1'"));

            assertThat(members(battle.endPhase(), "centre")).containsExactly("b1");
            assertThat(battle.refusal("red", name.formatted("left", "'b2'")).code())
                    .isEqualTo("wrong-phase");
        }

        @Test
        void anExcessStaysIfItHasBecomeTheLastLineUnit() {
            var battle = command(foot(DEFENDS, LINE, 1, 1), 1);

            amend(battle, "{type:'set-unit',side:'blue',unit:'b1',strength:0}");

            assertThat(members(battle.endPhase(), "left")).containsExactly("b2");
        }

        @Test
        void unitsCrossOnlyToTheNextZoneAndWhenNoEnemyStandsOpposite() {
            var battle = command(foot(ATTACKS, facing(0, 1, 1), 1, 2, 5), 1);

            assertThat(order(battle, "left").get("reason").asText())
                    .isEqualTo("Left flank advances, and may turn on the centre: no enemy stands opposite.");
            assertThat(battle.refusal("red", move("b2", "centre")).code()).isEqualTo("keeps-to-zone");
            assertThat(battle.refusal("red", move("b1", "right")).code()).isEqualTo("not-next-zone");
            assertThat(battle.refusal("red", move("b3", "left")).code()).isEqualTo("in-reserve");
            battle.send("red", move("b2", "right"));
            battle.send("red", move("b1", "centre"));

            assertThat(members(battle, "centre")).containsExactly("b1");
        }

        @Test
        void aDefenderNeverTakesTheLastLineUnitOutOfAZone() {
            var battle = foot(DEFENDS, facing(0, 1, 1), 1, 1);

            battle.send("red", move("b1", "centre"));

            assertThat(battle.refusal("red", move("b2", "centre")).code()).isEqualTo("last-line-unit");
        }

        @Test
        void aClubMayLeaveTheZonesToThePlayer() {
            var battle = foot("keepToZones:false", LINE, 1);

            battle.send("red", move("b1", "right"));

            assertThat(members(battle, "right")).containsExactly("b1");
        }
    }

    @Nested
    class Reserves {
        /** b1, b2 and b3 wait in the Reserve, with b4 on the left, b5 on the right and b6 in the centre. */
        private TestBattle withReserve(String settings) {
            return foot(ATTACKS + settings, facing(9, 9, 9), 5, 5, 5, 1, 2, 3);
        }

        @ParameterizedTest
        @CsvSource({
            "2,3,1,true,b2",
            "4,6,2,true,b1 b2",
            "3,3,1,true,b1 b2",
            "3,3,1,false,b1",
            "3,6,4,true,b2 b3",
            "5,5,5,false,b1 b2 b3"
        })
        void theHighestAndAllThatRollFourGo(int first, int second, int third, boolean ties, String going) {
            var battle = withReserve(",tiesRelease:" + ties);
            lose(battle, "b4", 1);

            command(battle, 1, 4, first, second, third);

            assertThat(members(battle, "left")).containsExactly((going + " b4").split(" "));
        }

        @Test
        void aZoneFailsOnThreeAndTestsOnceForItsLosses() {
            var battle = withReserve("");
            lose(battle, "b4", 1);

            command(command(battle, 1, 3), 2);

            assertThat(members(battle, "reserve")).hasSize(3);
        }

        @Test
        void aZoneWithNoLineUnitsLeftNeedsNoRoll() {
            var battle = withReserve("");
            lose(battle, "b4", 2);

            assertThat(members(command(battle, 1, 2, 3, 1), "left")).containsExactly("b2");
        }

        @Test
        void theCentreIsServedFirstThenTheRightThenTheLeft() {
            var battle = withReserve("");
            List.of("b4", "b5", "b6").forEach(unit -> lose(battle, unit, 1));

            command(battle, 1, 4, 4, 4, 1, 1, 2, 5, 6);

            assertThat(members(battle, "centre")).containsExactly("b3", "b6");
            assertThat(members(battle, "right")).containsExactly("b1", "b2", "b5");
            assertThat(members(battle, "left")).containsExactly("b4");
        }

        @Test
        void aLossInTheReserveIsNoZonesLoss() {
            var battle = withReserve("");
            lose(battle, "b1", 2);
            amend(battle, "{type:'set-unit',side:'blue',unit:'b2',zone:'left'}");

            assertThat(members(command(battle, 1), "reserve")).containsExactly("b3");
        }

        @Test
        void anEnemyWithinTwelveInchesWakesTheReserve() {
            var battle = command(foot(ATTACKS, LINE, 5, 5, 3), 1);
            assertThat(order(battle, "reserve").isNull()).isTrue();
            var threat = "{type:'report-threat',side:'blue',distance:%s}";

            assertThat(battle.refusal("red", threat.formatted("12.5")).code()).isEqualTo("too-far");
            battle.send("red", threat.formatted("12"));
            lose(battle, "b3", 2);

            assertThat(battle.events("red", "ReserveActivated")).hasSize(1);
            assertThat(order(command(battle, 2), "reserve").get("reason").asText())
                    .isEqualTo("Reserve attacks: 2 units against 1.");
            assertThat(battle.refusal("red", threat.formatted("3")).code()).isEqualTo("already-awake");
        }
    }

    @Nested
    class Reinforcements {
        @ParameterizedTest
        @ValueSource(ints = {2, 3, 4, 5, 6, 7})
        void theyArriveOnARollBelowTheTurn(int turn) {
            var battle = command(foot(ATTACKS, LINE, 6, 6), 1);
            for (int earlier = 2; earlier < turn; earlier++) {
                assertThat(members(command(battle, earlier, earlier), "reinforcements"))
                        .hasSize(2);
            }

            command(battle, turn, turn - 1, 1);

            assertThat(members(battle, "left")).containsExactly("b1", "b2");
        }

        @ParameterizedTest
        @CsvSource({"1,left", "2,right", "3,centre", "4,centre", "5,reserve", "6,reserve"})
        void anotherRollPlacesThem(int roll, String place) {
            assertThat(members(command(foot("", LINE, 6), 2, 1, roll), place)).containsExactly("b1");
        }

        @Test
        void eachUnitMayRollForItself() {
            var battle = command(foot(ATTACKS + ",eachUnit:true", LINE, 6, 6, 6), 2, 1, 1, 2, 1, 2);

            assertThat(members(battle, "left")).containsExactly("b1");
            assertThat(members(battle, "reinforcements")).containsExactly("b2");
            assertThat(members(battle, "right")).containsExactly("b3");
        }

        @Test
        void noneIsRolledForOnceTheUmpireHasPutThemOn() {
            var battle = foot("", LINE, 6);

            amend(battle, "{type:'set-unit',side:'blue',unit:'b1',status:'on-table',zone:'right'}");

            assertThat(members(command(battle, 3), "right")).containsExactly("b1");
        }
    }
}
