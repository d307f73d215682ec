package muster.battle.rules.solocommands;

import static muster.battle.rules.solocommands.SoloTable.FOOT;
import static muster.battle.rules.solocommands.SoloTable.army;
import static muster.battle.rules.solocommands.SoloTable.command;
import static muster.battle.rules.solocommands.SoloTable.deed;
import static muster.battle.rules.solocommands.SoloTable.facing;
import static muster.battle.rules.solocommands.SoloTable.setup;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.battle.Phase;
import muster.game.Seat;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.testing.Twins;
import org.junit.jupiter.api.Test;

class SoloAgainstHiddenReservesTest {
    /** Red shows three units against blue's four, and hides these in an area. */
    private static TestBattle hiding(int hidden, String area, int seed) {
        var red = facing(1, 1, 1) + "," + units("h", hidden, FOOT + ",strength:20,zone:'" + area + "'");
        var setup = Quoted.object(setup("", red, units("b", 4, FOOT))).put("dice", seed % 2 == 0 ? "server" : "table");
        setup.withObjectProperty("rules").set("hidden-reserves", Quoted.json("{unitsPerReserve:1}"));
        var battle = TestBattle.of(TestBattle.CLERK, setup, new LoadedDice(seed, true));
        var held =
                IntStream.rangeClosed(1, hidden).mapToObj(i -> "'h" + i + "'").collect(Collectors.joining(","));
        battle.send("red", "{type:'hold-reserves',area:'" + area + "',units:[" + held + "]}");
        battle.send("red", seed % 2 == 0 ? "{type:'ready'}" : "{type:'ready',dice:[1,1,3,5]}");
        return battle;
    }

    @Test
    void hiddenUnitsCountForNothingUntilTheyDeploy() {
        var battle = hiding(3, "right", 1);
        battle.endPhase().send("red", "{type:'call-reserves',to:'right'}");

        assertThat(army(battle).get("role").asText()).isEqualTo("attacker");
        assertThat(deed(command(battle, 1), "left")).isEqualTo("attack");

        battle.skipTo(2, "red", Phase.MOVEMENT).send("red", "{type:'place-chit',deployment:1}");

        assertThat(deed(command(battle, 2), "left")).isEqualTo("hold");
    }

    @Test
    void twinsWithDifferentReservesGetTheSameRolesAndOrders() {
        int compared = 0;
        for (int seed = 0; seed < 6; seed++) {
            var one = hiding(1, "left", seed);
            var other = hiding(4, "right", seed);
            assertThat(other.view("blue")).isEqualTo(one.view("blue"));

            var player = new RandomPlayer(seed).weighing("call-reserves", 0.2);
            compared += new Twins(one, other, new Seat("red"), player).play(60);
        }

        assertThat(compared).isGreaterThan(100);
    }

    @Test
    void twinsStayAlikeTurnAfterTurnWhileTheReservesWait() {
        var one = hiding(1, "left", 0).skipTo(8, "red", Phase.COMMAND);
        var other = hiding(4, "right", 0).skipTo(8, "red", Phase.COMMAND);

        assertThat(other.events("blue", "OrderGiven")).isNotEmpty().isEqualTo(one.events("blue", "OrderGiven"));
        assertThat(other.view("blue")).isEqualTo(one.view("blue"));
    }
}
