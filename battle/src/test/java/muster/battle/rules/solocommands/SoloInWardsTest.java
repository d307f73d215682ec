package muster.battle.rules.solocommands;

import static muster.battle.rules.solocommands.SoloTable.ATTACKS;
import static muster.battle.rules.solocommands.SoloTable.FOOT;
import static muster.battle.rules.solocommands.SoloTable.facing;
import static muster.battle.rules.solocommands.SoloTable.members;
import static muster.battle.rules.solocommands.SoloTable.setup;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import muster.game.form.Frozen;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;

/** With {@code late-wards} a side may have several goes in a turn. */
class SoloInWardsTest {
    /** Blue has guns and b1 in one ward, and b2 and b3 in another. */
    private static TestBattle untilTurn(int turn, int... dealt) {
        var setup =
                Quoted.object(setup(ATTACKS, facing(1, 0, 0), "{id:'guns',arm:'artillery'}," + units("b", 3, FOOT)));
        setup.withObjectProperty("rules").set("late-wards", Quoted.json("""
                {wards:[{id:'van',side:'blue',units:['guns','b1']},{id:'rear',side:'blue',units:['b2','b3']}]}"""));
        var battle = TestBattle.seeded(setup, 3);
        battle.rolls(dealt);
        battle.start();
        while (battle.play().turn() < turn) {
            battle.send("red", "{type:'end-turn'}");
        }
        return battle;
    }

    @Test
    void severalGoesCountAsOneTurnOfFire() {
        var orders = untilTurn(4, 1, 1, 1, 1).events("red", "OrderGiven");

        assertThat(orders)
                .filteredOn(order -> order.has("fireTurn"))
                .hasSize(4)
                .allMatch(order -> order.get("fireTurn").equals(order.get("turn")));
    }

    @Test
    void reinforcementsRollOnceATurn() {
        var battle = untilTurn(8, 1, 1, 1, 6);
        var rolls = Frozen.concat(
                battle.events("red", "ReinforcementsAwaited"), battle.events("red", "ReinforcementsArrived"));

        assertThat(Quoted.each(rolls, "turn")).isNotEmpty().doesNotHaveDuplicates();
    }

    @Test
    void anArmyThatIsAllReinforcementsStillArrives() {
        assertThat(members(untilTurn(8, 6, 6, 6, 6), "reinforcements")).isEmpty();
    }
}
