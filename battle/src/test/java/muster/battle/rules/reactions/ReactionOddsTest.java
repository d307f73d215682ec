package muster.battle.rules.reactions;

import static muster.battle.rules.reactions.Melee.FOOT;
import static muster.battle.rules.reactions.Melee.GUNS;
import static muster.battle.rules.reactions.Melee.HORSE;
import static muster.battle.rules.reactions.Melee.LIGHTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.TreeMap;
import muster.testing.Quoted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReactionOddsTest {
    private static JsonNode outcomes(Melee melee, String option) {
        return melee.battle
                .actions("blue", "react")
                .get(melee.options().indexOf(option))
                .get("outcomes");
    }

    @Test
    void fleeingIsCertainToBeCaughtWhereNoThrowCarriesItOutOfReach() {
        assertThat(outcomes(Melee.of(HORSE, FOOT, "distance:10,reach:30"), "flee"))
                .isEqualTo(Quoted.json("{caught:1.0}"));
    }

    @Test
    void footThatNeedsElevenEscapesThreeTimesInThirtySix() {
        assertThat(outcomes(Melee.of(HORSE, FOOT, "distance:20,reach:30"), "flee")
                        .get("escaped")
                        .asDouble())
                .isCloseTo(3 / 36.0, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(strings = {FOOT, GUNS, HORSE, "lights"})
    void everyAnswerTurnsOutAsOftenAsItSays(String defender) {
        int runs = 300;
        var melee = Melee.of(
                HORSE,
                defender.equals("lights") ? LIGHTS : defender,
                defender.equals(HORSE) ? "distance:25,reach:39" : "distance:25,reach:30");
        for (var action : melee.battle.actions("blue", "react")) {
            var random = new java.util.SplittableRandom(7);
            var seen = new TreeMap<String, Integer>();
            for (int run = 0; run < runs; run++) {
                var copy = melee.battle.fork();
                copy.rolls(random.ints(60, 1, 7).toArray());
                copy.send("blue", action.get("example").toString());
                var resolved = copy.lastEvent("red", "AttackResolved");
                seen.merge(resolved.get("outcome").asText(), 1, Integer::sum);
            }
            assertThat(action.get("outcomes").fieldNames())
                    .toIterable()
                    .as("%s", action.get("label"))
                    .containsAll(seen.keySet());
            action.get("outcomes")
                    .properties()
                    .forEach(told -> assertThat(seen.getOrDefault(told.getKey(), 0) / (double) runs)
                            .as("%s: %s", action.get("label"), told.getKey())
                            .isCloseTo(told.getValue().asDouble(), within(0.08)));
        }
    }
}
