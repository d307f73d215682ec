package muster.battle.rules.reactions;

import static muster.battle.rules.reactions.Melee.FAR;
import static muster.battle.rules.reactions.Melee.FOOT;
import static muster.battle.rules.reactions.Melee.GUNS;
import static muster.battle.rules.reactions.Melee.HORSE;
import static muster.battle.rules.reactions.Melee.attack;
import static muster.battle.rules.reactions.Melee.with;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import muster.battle.Phase;
import muster.game.Refusal;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReactionsTest {
    private static Melee afterLoss(String side, String unit, int amount, Melee melee) {
        melee.battle.send(side, "{type:'report-loss',unit:'" + unit + "',amount:" + amount + "}");
        return melee;
    }

    @Nested
    class Squares {
        @ParameterizedTest
        @CsvSource({
            "21,line,true,true,4",
            "20,line,true,true,3",
            "19,line,true,true,2",
            "20,column,true,true,4",
            "21,line,false,true,3",
            "19,line,true,false,3"
        })
        void theIndexFollowsTheDistanceAndTheFormation(
                int distance, String formation, boolean far, boolean close, int index) {
            var melee = new Melee(
                    HORSE, with(FOOT, "formation:'" + formation + "'"), "farBonus:" + far + ",closePenalty:" + close);

            assertThat(melee.declare("distance:" + distance + ",reach:30").chance("form-square"))
                    .isEqualTo(index / 6.0);
        }

        @ParameterizedTest
        @CsvSource({"12,steady,3", "13,steady,2", "12,shaken,2", "13,shaken,1"})
        void shakenAndUnderstrengthEachTakeOneOff(int lost, String morale, int index) {
            var melee = afterLoss("blue", "d", lost, new Melee(HORSE, FOOT, ""));
            melee.battle.send("blue", "{type:'report-morale',unit:'d',morale:'" + morale + "'}");

            assertThat(melee.declare("distance:20,reach:30").chance("form-square"))
                    .isEqualTo(index / 6.0);
        }

        @Test
        void aSquareThatFleesIsNoLongerOne() {
            Melee.of(HORSE, with(FOOT, "formation:'square'"), FAR)
                    .react("flee", 6, 6)
                    .leaves("blue", "d", "formation:'line'");
        }
    }

    @Nested
    class ChargesAndCatches {
        @ParameterizedTest
        @CsvSource({"light,20,7", "medium,20,8", "heavy,20,9", "heavy,19,5"})
        void cavalryThatRidesTwentyCentimetresCharges(String weight, int distance, int value) {
            Melee.of(with(HORSE, "weight:'" + weight + "'"), FOOT, "distance:" + distance + ",reach:30")
                    .react("stand")
                    .gives("attackerValue:" + value);
        }

        @Test
        void footNeverChargesAndAPursuitAddsToTheRide() {
            Melee.of(FOOT, FOOT, FAR).react("stand").gives("attackerValue:4");
            Melee.of(HORSE, FOOT, "distance:15,reach:30")
                    .react("fall-back", 1, 2, 3)
                    .gives("attackerCharge:2");
        }

        @ParameterizedTest
        @CsvSource({"13,on-table", "14,destroyed", "20,destroyed"})
        void aCaughtUnitLeftWithOneBaseOrLessIsDestroyed(int lost, String status) {
            var melee = afterLoss("blue", "d", lost, Melee.of(HORSE, FOOT, FAR)).react("flee", 1, 1);

            assertThat(melee.battle.unit("red", "blue", "d").get("status").asText())
                    .isEqualTo(status);
        }

        @Test
        void theLossFollowsTheBasesThatTheAttackerHasLeftAfterFire() {
            afterLoss("red", "a", 3, Melee.of(HORSE, FOOT, FAR))
                    .react("flee,support:['foot']", 6, 1, 1, 1)
                    .gives("losses:4");
        }
    }

    @Nested
    class Fire {
        @Test
        void diceFallAsFireThenSavesThenTheTestThenTheDistance() {
            var melee = Melee.of(HORSE, Melee.LIGHTS, FAR)
                    .react("fire-and-retire,support:['guns','foot']", 5, 1, 6, 6, 6, 1, 1, 1, 1, 2, 3, 3, 6, 6)
                    .gives("attackerLosses:2,outcome:'escaped',moved:12");

            melee.shows(melee.battle.lastEvent("red", "SavesRolled"), "rolls:[1,2,3],saved:2");
        }

        @Test
        void footHasNoSaveAgainstCanister() {
            Melee.of(FOOT, GUNS, FAR).react("fire", 5, 6, 4, 5).gives("attackerLosses:3");
        }

        @Test
        void theShotsAndTheScoreToHitCanBeSet() {
            Melee.of(FOOT, with(FOOT, "shots:3"), FAR).react("fire", 5, 5, 5).gives("attackerLosses:3");
            new Melee(FOOT, FOOT, "infantryShots:1,canisterShots:2,hitOn:4")
                    .declare(FAR)
                    .react("fire,support:['guns']", 4, 3, 4)
                    .gives("attackerLosses:2");
        }

        @Test
        void twoLossesShakeTheAttacker() {
            Melee.of(HORSE, FOOT, FAR).react("fire", 6, 1).leaves("red", "a", "shaken:false");
            Melee.of(HORSE, FOOT, FAR).react("fire", 6, 6).leaves("red", "a", "shaken:true");
            new Melee(HORSE, FOOT, "alwaysShaken:false")
                    .declare(FAR)
                    .react("fire", 6, 6)
                    .leaves("red", "a", "shaken:false");
        }

        @Test
        void anAttackerThatFallsUnderstrengthLosesItsChargeAndAPoint() {
            afterLoss("red", "a", 5, Melee.of(HORSE, FOOT, FAR))
                    .react("fire", 6, 1)
                    .gives("attackerValue:7");
            afterLoss("red", "a", 5, Melee.of(HORSE, FOOT, FAR))
                    .react("fire", 6, 6)
                    .gives("attackerValue:4");
            Melee.of(with(HORSE, "understrengthAt:11"), FOOT, FAR)
                    .react("fire", 6, 1)
                    .gives("attackerValue:4");
            new Melee(HORSE, FOOT, "understrengthBelow:100,understrengthPenalty:2,understrengthLosesCharge:false")
                    .declare(FAR)
                    .react("fire", 6, 1)
                    .gives("attackerValue:5");
        }

        @Test
        void anAttackerThatIsDestroyedIsStoppedBeforeTheTest() {
            afterLoss("red", "a", 11, Melee.of(HORSE, FOOT, FAR))
                    .react("form-square,support:['foot']", 6, 6)
                    .gives("outcome:'stopped',attackerLosses:1");
        }

        @Test
        void onlyOtherUnitsThatCanShootGiveSupport() {
            var melee = Melee.of(HORSE, FOOT, FAR);

            assertThat(melee.refusal("stand,support:['d']")).isEqualTo("cannot-support");
            assertThat(melee.refusal("stand,support:['horse']")).isEqualTo("cannot-support");
            assertThat(melee.refusal("stand,support:['guns','guns']")).isEqualTo("named-twice");
            assertThat(melee.refusal("stand,support:['general']")).isEqualTo("not-rated");
        }
    }

    @Nested
    class Woods {
        private static final String WOODS = "distance:8,reach:10,woods:true";

        @Test
        void flankAndRearCountForNothing() {
            Melee.of(FOOT, FOOT, WOODS + ",from:'rear'").react("stand").gives("from:'front',differential:0");
        }

        @Test
        void eachOfTheTwoBattalionsOwnCompaniesInContactAddsOne() {
            Melee.of(with(FOOT, "companies:3"), with(FOOT, "companies:1"), WOODS)
                    .react("stand")
                    .gives("attackerValue:7,defenderValue:5,differential:2");
            Melee.of(FOOT, FOOT, WOODS + ",companies:3")
                    .react("stand,companies:1")
                    .gives("differential:2");
            Melee.of(with(FOOT, "companies:3"), with(FOOT, "companies:1"), FAR)
                    .react("stand")
                    .gives("differential:0");
        }

        @Test
        void noMoreAreInContactThanItHasAndOnlyInWoods() {
            assertThat(Melee.of(FOOT, FOOT, WOODS).refusal("stand,companies:7")).isEqualTo("too-many-companies");
            assertThat(Melee.of(FOOT, FOOT, FAR).refusal("stand,companies:1")).isEqualTo("not-in-woods");
            assertThat(new Melee(FOOT, FOOT, "")
                            .battle
                            .refusal("red", attack(WOODS + ",companies:7"))
                            .code())
                    .isEqualTo("too-many-companies");
        }

        @Test
        void eachCompanyThatGetsThereAddsOne() {
            var join = "stand,join:[{unit:'foot',distance:3,companies:2},{unit:'foot',distance:5,companies:1}]";

            Melee.of(FOOT, FOOT, WOODS).react(join, 2).gives("defenderValue:10");
            Melee.of(FOOT, FOOT, WOODS).react(join, 3).gives("defenderValue:12,defenderLeading:'d'");
            Melee.of(FOOT, FOOT, WOODS).react(join, 5).gives("defenderValue:13");
        }

        @Test
        void theLeadingCompanyGivesTheBaseValueIfItGetsThere() {
            var join = "stand,join:[{unit:'foot',distance:4}],leading:'foot'";

            Melee.of(FOOT, FOOT, WOODS).react(join, 4).gives("defenderValue:18,defenderLeading:'foot'");
            Melee.of(FOOT, FOOT, WOODS).react(join, 3).gives("defenderValue:10,defenderLeading:'d'");
        }

        @Test
        void theAttackersFriendsMayJoinToo() {
            Melee.of(FOOT, FOOT, WOODS + ",join:[{unit:'second',distance:2,companies:3}]")
                    .react("stand", 2)
                    .gives("attackerValue:13");
        }

        @Test
        void onlyFootJoinsWithTheCompaniesThatItHasAndOnlyInWoods() {
            var melee = Melee.of(FOOT, FOOT, WOODS);

            assertThat(melee.refusal("stand,join:[{unit:'horse',distance:1}]")).isEqualTo("cannot-join");
            assertThat(melee.refusal("stand,join:[{unit:'foot',distance:1,companies:7}]"))
                    .isEqualTo("too-many-companies");
            assertThat(melee.refusal("stand,leading:'foot'")).isEqualTo("not-in-melee");
            assertThat(Melee.of(FOOT, FOOT, FAR).refusal("stand,join:[{unit:'foot',distance:1}]"))
                    .isEqualTo("not-in-woods");
        }
    }

    @Nested
    class Flow {
        @Test
        void anAttackNeedsItsSidesMovementOrCombatAndATargetInReach() {
            var battle = TestBattle.of(Melee.setup(HORSE, FOOT, "")).start();

            assertThat(battle.refusal("red", attack(FAR)).code()).isEqualTo("wrong-phase");
            assertThat(battle.endPhase()
                            .refusal("red", attack("distance:31,reach:30"))
                            .code())
                    .isEqualTo("out-of-reach");
            assertThat(battle.refusal("blue", attack(FAR)).code()).isEqualTo("wrong-phase");
            assertThat(battle.refusal("blue", Melee.reaction("stand")).code()).isEqualTo("no-attack");
            battle.endPhase().send("red", attack("distance:30,reach:30"));
        }

        @Test
        void playWaitsForTheReaction() {
            var battle = Melee.of(HORSE, FOOT, FAR).battle;

            assertThat(battle.refusal("red", "{type:'end-phase'}").detail())
                    .isEqualTo("blue must first react to the attack of a on d.");
            assertThat(battle.refusal("red", attack(FAR)).code()).isEqualTo("answer-awaited");
            assertThat(battle.refusal("red", Melee.reaction("stand")).code()).isEqualTo("no-attack");
            assertThat(battle.refusal("blue", "{type:'change-formation',unit:'d',formation:'square'}")
                            .code())
                    .isEqualTo("attack-under-way");
        }

        @Test
        void aFieldMustSuitItsOption() {
            var melee = Melee.of(HORSE, FOOT, FAR);

            assertThat(melee.refusal("intercept,unit:'horse'")).isEqualTo("distance-needed");
            assertThat(Stream.of("stand,distance:3", "stand,elseFlee:true", "stand,forward:true")
                            .map(melee::refusal))
                    .containsOnly("field-unused");
        }

        @Test
        void anAttackLapsesWhenEitherUnitLeavesTheTable() {
            afterLoss("red", "a", 12, Melee.of(HORSE, FOOT, FAR))
                    .gives("outcome:'stopped'")
                    .battle
                    .endPhase();
            var melee = Melee.of(HORSE, FOOT, FAR);

            melee.battle.send(
                    "umpire",
                    "{type:'amend',reason:'Gone',change:{type:'set-unit',side:'blue',unit:'d',status:'withdrawn'}}");

            melee.gives("outcome:'stopped'").battle.endPhase();
        }

        @Test
        void aRoutedUnitCanOnlyStandOrFleeUntilItRallies() {
            var melee = Melee.of(HORSE, FOOT, FAR).react("form-square", 6).declare(FAR);
            assertThat(melee.options()).containsExactlyInAnyOrder("stand", "flee", "intercept");
            var battle = melee.react("stand").battle.skipTo(1, "blue", Phase.MOVEMENT);
            var back = "{type:'declare-attack',unit:'d',target:'a',distance:5,reach:10}";
            assertThat(battle.refusal("blue", back).code()).isEqualTo("routed");

            battle.send("blue", "{type:'rally',unit:'d'}");

            assertThat(battle.refusal("blue", "{type:'rally',unit:'d'}").code()).isEqualTo("already-steady");
            battle.send("blue", back);
        }

        @Test
        void theOwnerReportsAChangeOfFormation() {
            var melee = new Melee(HORSE, FOOT, "");

            melee.battle.send("blue", "{type:'change-formation',unit:'d',formation:'column'}");

            assertThat(melee.battle
                            .refusal("red", "{type:'change-formation',unit:'a',formation:'square'}")
                            .detail())
                    .isEqualTo("Only infantry and skirmishers can form square.");
            assertThat(melee.declare(FAR).chance("form-square")).isEqualTo(5 / 6.0);
        }

        @Test
        void aBotReactsAtOnceAndThePlayerDeclaresItsAttacks() {
            var battle = TestBattle.of(Melee.setup(HORSE, FOOT, "").replace("id:'blue'", "id:'blue',bot:true"))
                    .start()
                    .endPhase();
            battle.rolls(1, 1, 1, 1, 4);

            new Melee(battle).declare(FAR + ",covering:['guns']").gives("option:'form-square',outcome:'melee'");
            battle.skipTo(1, "blue", Phase.COMBAT)
                    .send("red", "{type:'declare-attack',side:'blue',unit:'d',target:'a',distance:5,reach:9}");

            assertThat(battle.events("red", "VolleyFired")).hasSize(1);
            assertThat(battle.actions("red", "react")).isNotEmpty();
        }

        @Test
        void aHiddenReserveCanBeAttackedNoMoreThanAUnitThatDoesNotExist() {
            var battle = TestBattle.of(
                    Melee.setup(HORSE, FOOT, "").replace("rules:{", "rules:{'hidden-reserves':{unitsPerReserve:1},"));
            battle.send("blue", "{type:'hold-reserves',area:'left',units:['d']}");

            assertThat(battle.start().endPhase().refusal("red", attack(FAR)).code())
                    .isEqualTo("no-such-unit");
        }

        @Test
        void aMissingOrUnfitTraitIsRefusedByUnitAndName() {
            var setup = Melee.setup(
                    HORSE.replace(",weight:'light'", ""), with(GUNS, "reactivity:7,formation:'square'"), "");

            assertThat(TestBattle.refused(setup).faults())
                    .extracting(Refusal.Fault::pointer)
                    .containsExactly(
                            "/sides/0/units/0/traits/weight",
                            "/sides/1/units/0/traits/reactivity",
                            "/sides/1/units/0/traits/formation");
        }
    }
}
