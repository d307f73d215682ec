package muster.battle;

import static muster.testing.Quoted.json;
import static org.assertj.core.api.Assertions.assertThat;

import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;

class ClashingSettingsTest {
    private static final String SCHEDULE =
            "'scheduled-entry':{schedules:{red:{entries:[{id:'e',units:['%s'],turn:2}]}}}";
    private static final String REGIMENTS =
            "'regiment-recycling':{commands:{red:[{id:'c',firstDivision:['line'],secondDivision:['late']}]}}";
    private static final String DISPATCHES =
            "dispatches:{commanders:{red:{unit:'general',brigades:[{id:'b',units:['late']}],table:[{from:1,to:6}]}}}";

    private static String setup(String... rules) {
        return """
                {sides:[{id:'red',name:'Red',units:[{id:'general',arm:'leader'},{id:'line',arm:'infantry'},{id:'late',arm:'infantry'}]},
                        {id:'blue',units:[{id:'late',arm:'infantry'}]}],
                 rules:{%s}}""".formatted(String.join(",", rules));
    }

    @Test
    void twoSystemsCannotHoldOneUnit() {
        assertThat(TestBattle.refused(setup(SCHEDULE.formatted("late"), REGIMENTS))
                        .detail())
                .isEqualTo(
                        "Both scheduled-entry and regiment-recycling hold the unit 'late' of Red. Give it to one of them.");
        assertThat(TestBattle.refused(setup(SCHEDULE.formatted("late"), DISPATCHES))
                        .detail())
                .contains("scheduled-entry", "dispatches", "'late'");
        assertThat(TestBattle.refused(setup(REGIMENTS, DISPATCHES)).detail())
                .contains("regiment-recycling", "dispatches", "'late'");
    }

    @Test
    void oneLossCannotComeBackTwice() {
        var refusal = TestBattle.refused(setup(REGIMENTS, "'figure-recycling':{sides:['red']}"));

        assertThat(refusal.code()).isEqualTo("faulty-setup");
        assertThat(refusal.detail())
                .contains("Both figure-recycling and regiment-recycling recycle the losses of the unit 'line'");
    }

    @Test
    void eachSideMayRecycleInItsOwnWay() {
        assertThat(TestBattle.of(setup(REGIMENTS, "'figure-recycling':{sides:['blue']}"))
                        .start()
                        .play()
                        .turn())
                .isEqualTo(1);
    }

    @Test
    void theSameIdOnTheOtherSideIsAnotherUnit() {
        var battle = TestBattle.of(setup(SCHEDULE.formatted("late").replace("red:", "blue:"), DISPATCHES));

        assertThat(battle.start().play().turn()).isEqualTo(1);
    }

    @Test
    void aFirstDivisionOrACommanderMayComeBySchedule() {
        var regiments =
                TestBattle.of(setup(SCHEDULE.formatted("line"), REGIMENTS)).start();
        var letters =
                TestBattle.of(setup(SCHEDULE.formatted("general"), DISPATCHES)).start();

        assertThat(regiments
                        .skipTo(2, "red", Phase.MOVEMENT)
                        .lastEvent("blue", "UnitsArrived")
                        .get("units"))
                .isEqualTo(json("['line']"));
        assertThat(letters.actions("red", "send-request")).isEmpty();
        assertThat(letters.skipTo(2, "red", Phase.MOVEMENT).actions("red", "send-request"))
                .hasSize(1);
    }

    @Test
    void aScheduledUnitCannotBeHeldInHiddenReserve() {
        var battle = TestBattle.of(setup(SCHEDULE.formatted("late"), "'hidden-reserves':{unitsPerReserve:1}"));

        assertThat(battle.refusal("red", "{type:'hold-reserves',area:'left',units:['late']}")
                        .detail())
                .contains("scheduled-entry");
    }
}
