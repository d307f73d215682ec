package muster.rerun;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import muster.battle.RuleSystem;
import muster.battle.RuleSystems;
import muster.game.Repeatable;
import muster.game.RerunEdit;
import muster.game.desk.Rerun;
import muster.testing.RandomEdits;
import muster.testing.RandomPlayer;
import muster.testing.Soak;
import muster.testing.TestBattle;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The laws of a rerun, in battles played at random under every system. {@code -Dgames=N} deepens it. */
@Execution(ExecutionMode.CONCURRENT)
class BattleRerunLawsTest {
    private static final int GAMES = Integer.getInteger("games", Soak.ON ? 10 : 2);

    static Stream<RuleSystem<?, ?>> systems() {
        return RuleSystems.all().stream();
    }

    private static TestBattle played(RuleSystem<?, ?> system, int seed, RandomPlayer player) {
        var setup = TestBattle.bundled(system, "example").put("dice", seed % 2 == 0 ? "server" : "table");
        var battle = TestBattle.seeded(setup, seed);
        player.weighing("propose", 0).play(battle, 50, () -> {});
        return battle;
    }

    @ParameterizedTest
    @MethodSource("systems")
    void aCommandReplacedByItselfChangesNothingAndAnEditIsUndoneByItsOpposite(RuleSystem<?, ?> system) {
        for (int seed = 0; seed < GAMES; seed++) {
            var player = new RandomPlayer(seed);
            var battle = played(system, seed, player);
            var game = battle.game;
            var first = RandomEdits.play(game.clerk, game.play());

            var again = RandomEdits.rerun(
                    battle,
                    game,
                    Rerun.NewBattles.STOP,
                    RandomEdits.byItself(game, RandomEdits.editable(game).get(0)));
            RandomEdits.assertSame(RandomEdits.play(game.clerk, game.play()), first, "the play of seed " + seed);
            assertThat(RandomEdits.newRolls(again))
                    .as("new rolls of seed %d", seed)
                    .isEmpty();

            var entry = player.draws.oneOf(RandomEdits.editable(game));
            var other = RandomEdits.couldHaveSent(
                    game,
                    entry,
                    entry.entry().seat(),
                    RandomEdits.command(game, entry).type()::equals,
                    player);
            if (other.isPresent()) {
                var edited = RandomEdits.rerun(
                        battle,
                        game,
                        Rerun.NewBattles.STOP,
                        new RerunEdit.Replace(entry.entry().n(), other.get(), null));
                if (RandomEdits.smooth(edited)) {
                    var back = RandomEdits.rerun(
                            battle,
                            game,
                            Rerun.NewBattles.STOP,
                            new RerunEdit.Replace(
                                    edited.get(1).entry().n(), (Repeatable) RandomEdits.command(game, entry), null));
                    if (RandomEdits.smooth(back)) {
                        RandomEdits.assertSame(
                                RandomEdits.play(game.clerk, game.play()),
                                first,
                                "the play of seed " + seed + " after the opposite");
                    }
                }
            }
        }
    }
}
