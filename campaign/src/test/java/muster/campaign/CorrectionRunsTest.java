package muster.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import muster.testing.Draws;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

/** Any run of corrections ends where the last alone would. */
class CorrectionRunsTest {
    private static TestCampaign atCapua(String losses) {
        return TestCampaign.small("rules:{mobilisationCost:6}")
                .round("gauls", TestCampaign.march("1-milan", "po", "capua"))
                .settle("capua", "rome", losses);
    }

    private static String correction(String battle, String winner, int gauls, int rome) {
        return "{type:'correct-result',battle:'war-%s',winner:%s,losses:{gauls:%d,rome:%d},reason:'r'}"
                .formatted(battle, winner, gauls, rome);
    }

    @Test
    void correctingAResultAndCorrectingItBackMakesNoRecruits() {
        var war = atCapua("gauls:12,rome:0");
        var pools = new ArrayList<>(List.of(war.country("gauls").get("pool").asInt()));

        for (int lost : List.of(2, 12)) {
            war.send("umpire", correction("4-1", "'rome'", lost, 0));
            pools.add(war.country("gauls").get("pool").asInt());
        }

        assertThat(pools).containsExactly(2, 0, 2);
    }

    @Test
    void anArmyThatACorrectionStruckOffComesBackAsItStood() {
        var war = atCapua("gauls:2,rome:0");
        var before = war.play().forces();

        war.send("umpire", correction("4-1", "'rome'", 12, 0));
        var back = war.send("umpire", correction("4-1", "'rome'", 2, 0));

        assertThat(war.play().forces()).isEqualTo(before);
        assertThat(back.findValuesAsText("summary"))
                .contains("Army of milan (Gauls) stands again at po with 10 elements.");
    }

    @Test
    void anArmyThatWasBroughtBackAndThenLostIsNotBroughtBackTwice() {
        var war = atCapua("gauls:12,rome:0");
        war.send("umpire", correction("4-1", "'rome'", 2, 0));
        war.amend("{type:'lose-army',army:'army-1-milan'}");

        war.send("umpire", correction("4-1", "'rome'", 12, 0));
        war.send("umpire", correction("4-1", "'rome'", 2, 0));

        assertThat(war.at("1-milan")).isEmpty();
    }

    /** Later play that a correction can't undo: a second battle, spent recruits, amendments, a new year. */
    private static TestCampaign playedOn(Random random) {
        var war = TestCampaign.small("rules:{mobilisationCost:6}")
                .round("gauls", TestCampaign.march("1-milan", "po", "capua"));
        var fallen = IntStream.rangeClosed(1, 12)
                .filter(n -> random.nextInt(3) == 0)
                .mapToObj(n -> "'army-1-milan-" + n + "'")
                .toList();
        var losses = random.nextBoolean()
                ? "losses:{gauls:12,rome:3}"
                : "losses:{rome:" + random.nextInt(12) + "},destroyed:{gauls:" + fallen + "}";
        war.send(war.battleAt("capua"), "umpire", "{type:'report-result',winner:'rome'," + losses + "}");
        if (war.at("1-milan").equals("po") && random.nextBoolean()) {
            int lost = random.nextInt(war.army("1-milan").get("strength").asInt() + 1);
            war.round("gauls", TestCampaign.march("1-milan", "roma"))
                    .settle("roma", "rome", "gauls:" + lost + ",rome:1");
        }
        if (random.nextBoolean()) {
            war.amend("{type:'set-prestige',country:'rome',prestige:1}")
                    .amend("{type:'set-strength',army:'army-1-capua',strength:" + (1 + random.nextInt(12)) + "}");
        }
        return random.nextInt(4) == 0 ? war.holdUntil(2) : war;
    }

    @Test
    void soDoesAnyRun() {
        for (int seed = 0; seed < 50 * Integer.getInteger("games", 2); seed++) {
            var random = new Random(new SplittableRandom(seed).nextLong());
            var run = playedOn(random);
            var alone = run.fork();
            var last = "";
            for (int left = 2 + random.nextInt(4); left > 0; left--) {
                var draws = new Draws(random);
                var losses = List.of(0, 1, 2, 5, 8, 11, 12, 12);
                last = correction(
                        "4-1",
                        draws.oneOf(List.of("'rome'", "'gauls'", "null")),
                        draws.oneOf(losses),
                        draws.oneOf(losses));
                run.send("umpire", last);
            }
            alone.send("umpire", last);

            assertThat(run.play().countries())
                    .as("seed %d", seed)
                    .isEqualTo(alone.play().countries());
            assertThat(run.play().forces().armies())
                    .as("seed %d", seed)
                    .containsExactlyElementsOf(alone.play().forces().armies());
            assertThat(run.play().battles())
                    .as("seed %d", seed)
                    .isEqualTo(alone.play().battles());
        }
    }
}
