package muster.battle.rules.solocommands;

import static muster.battle.rules.solocommands.SoloTable.ATTACKS;
import static muster.battle.rules.solocommands.SoloTable.FOOT;
import static muster.battle.rules.solocommands.SoloTable.facing;
import static muster.battle.rules.solocommands.SoloTable.lose;
import static muster.battle.rules.solocommands.SoloTable.setup;
import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import muster.battle.Phase;
import muster.battle.rules.solocommands.Assigning.UnitAssigned;
import muster.battle.rules.solocommands.Reinforcing.ReinforcementsArrived;
import muster.battle.rules.solocommands.SoloReserve.ZoneTested;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;

/** Seeded runs, each within about three standard deviations of the odds that the rules imply. */
class SoloOddsTest {
    private static TestBattle seeded(int seed, String settings, int army, int... dealt) {
        var battle = TestBattle.seeded(
                Quoted.object(setup(settings, facing(1, 1, 1), units("b", army, FOOT + ",strength:9"))), seed);
        battle.rolls(dealt);
        return battle.start();
    }

    private static <E> List<E> all(TestBattle battle, Class<E> type) {
        return battle.game.entries.stream()
                .flatMap(written -> written.entry().eventsOf(type).stream())
                .toList();
    }

    private static <T> void assertShare(List<T> all, Predicate<T> which, double odds) {
        double spread = 3 * Math.sqrt(odds * (1 - odds) / all.size()) + 1e-9;
        assertThat((double) all.stream().filter(which).count() / all.size()).isCloseTo(odds, within(spread));
    }

    @Test
    void aThirdOfAnArmyGoesToTheCentreAndASixthToEachOtherCommand() {
        var assigned = all(seeded(1, "", 1_000), UnitAssigned.class);

        for (var command : SoloCommand.values()) {
            assertShare(assigned, unit -> unit.command() == command, command == SoloCommand.CENTRE ? 2 / 6.0 : 1 / 6.0);
        }
    }

    @Test
    void reinforcementsComeAsTheOddsSayAndForCertainByTurnSeven() {
        var battle = seeded(2, ATTACKS + ",eachUnit:true", 600, SoloTable.times(600, 6));
        var arrivals = all(battle.skipTo(7, "blue", Phase.COMMAND), ReinforcementsArrived.class);

        assertThat(arrivals).hasSize(600);
        double stillAway = 1;
        for (int turn = 1; turn <= 7; turn++) {
            int by = turn;
            stillAway *= 1 - (turn - 1) / 6.0;
            assertShare(arrivals, arrival -> arrival.turn() <= by, 1 - stillAway);
        }
        assertShare(arrivals, arrival -> arrival.command() == SoloCommand.RESERVE, 2 / 6.0);
        assertShare(arrivals, arrival -> arrival.command() == SoloCommand.LEFT, 1 / 6.0);
    }

    @Test
    void aBodyOfReinforcementsIsAlwaysThereByTurnSeven() {
        for (int seed = 0; seed < 30; seed++) {
            var battle = seeded(seed, ATTACKS, 2, 6, 6).skipTo(7, "blue", Phase.COMMAND);

            assertThat(all(battle, ReinforcementsArrived.class))
                    .singleElement()
                    .matches(body -> body.units().size() == 2);
        }
    }

    @Test
    void aZoneGetsHelpHalfTheTime() {
        var tests = new ArrayList<ZoneTested>();
        for (int seed = 0; seed < 80; seed++) {
            var battle = seeded(seed, "", 4, 1, 2, 3, 5);
            List.of("b1", "b2", "b3").forEach(unit -> lose(battle, unit, 1));
            battle.send("red", "{type:'end-turn'}");
            tests.addAll(all(battle, ZoneTested.class));
        }

        assertThat(tests).hasSize(240);
        assertShare(tests, ZoneTested::passed, 0.5);
    }
}
