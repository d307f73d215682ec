package muster.campaign.clubs;

import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import muster.testing.Quoted;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MightyEmpiresTest extends Club {

    MightyEmpiresTest() {
        super("mighty-empires");
    }

    private void challenge(String realm, String opponent) {
        war.send(realm, "{type:'challenge',opponent:'" + opponent + "'}");
        war.send(opponent, "{type:'accept-challenge',challenge:" + war.head() + "}");
    }

    /** The winner earns 3 empire points, and the loser 1. */
    private void beat(String winner, String loser) {
        challenge(winner, loser);
        fight(winner, "");
    }

    private void spend(String realm, String action, String... tiles) {
        Stream.of(tiles).forEach(tile -> act(realm, action, "place:'" + tile + "'"));
    }

    private String refused(String realm, String action, String tile) {
        return war.code(realm, action(action, "place:'" + tile + "'"));
    }

    @Test
    void threeRealmsFightAndBuildForTwoSeasons() {
        var realms = List.of("empire", "dwarfs", "orcs");
        for (int turn = 0; turn < 8; turn++) {
            var smallestFirst = realms.stream()
                    .sorted(Comparator.comparing(realm -> figure(realm, "score")))
                    .toList();
            for (int i = 0; i < 3; i++) {
                act(smallestFirst.get(i), "event", "pick:" + ((turn + i) % 3 + 1));
            }
            realms.stream()
                    .filter(realm -> counter(realm, "gold") >= 50)
                    .forEach(realm -> act(realm, "hire", "companies:1"));
            beat(smallestFirst.get(0), smallestFirst.get(2));
            beat(smallestFirst.get(1), smallestFirst.get(2));
            for (var realm : realms) {
                var wishes = turn % 2 == 0 ? List.of("mine", "claim", "seize") : List.of("seize", "city", "castle");
                wishes.forEach(wish ->
                        offered(realm, wish, "place").stream().findFirst().ifPresent(tile -> spend(realm, wish, tile)));
            }
            orders();
        }

        assertThat(now()).isEqualTo("2 turn-4");
        assertThat(war.game.over()).isTrue();
        assertThat(each(war.events("spectator", "HouseActionTaken"), "action"))
                .contains("event", "hire", "claim", "seize", "city", "castle", "mine");
    }

    @Test
    @Shows({"owned tiles", "size as score"})
    void aRealmsScoreIsItsTilesAndNotItsVictories() {
        beat("orcs", "empire");
        assertThat(Stream.of("empire", "dwarfs", "orcs").map(realm -> figure(realm, "score")))
                .containsExactly(3, 2, 1);

        spend("orcs", "claim", "c2");

        assertThat(owners("a1", "c2", "c1")).containsExactly("empire", "orcs", "");
        assertThat(figure("orcs", "score")).isEqualTo(2);
    }

    @Test
    @Shows("turns of three weeks")
    void aTurnEndsAfterThreeWeeks() {
        war.after(Duration.ofDays(20));
        assertThat(now()).isEqualTo("1 turn-1");

        war.after(Duration.ofDays(1));

        assertThat(now()).isEqualTo("1 turn-2");
    }

    @Test
    @Shows("challenges")
    void anAcceptedChallengeOpensABattleAndADeclinedOneDoesNot() {
        war.send("orcs", "{type:'challenge',opponent:'dwarfs'}");
        war.send("dwarfs", "{type:'decline-challenge',challenge:" + war.head() + "}");

        challenge("orcs", "empire");

        assertThat(each(war.view("spectator").get("battles"), "defender")).containsExactly("empire");
    }

    @Test
    @Shows("claiming tiles")
    void aRealmClaimsAnEmptyTileNextToItsOwn() {
        beat("empire", "orcs");
        assertThat(offered("empire", "claim", "place")).containsExactly("b1", "b2", "b3");
        assertThat(refused("empire", "claim", "c1")).isEqualTo("illegal-choice");

        spend("empire", "claim", "b1");

        assertThat(war.owner("b1")).isEqualTo("empire");
    }

    @ParameterizedTest
    @CsvSource(
            nullValues = "draw",
            value = {"empire,3", "draw,2", "orcs,1"})
    @Shows("empire points by result, spent on tiles and buildings")
    void aResultEarnsEmpirePoints(String winner, int points) {
        challenge("empire", "orcs");

        fight(winner, "");

        assertThat(counter("empire", "empirePoints")).isEqualTo(points);
    }

    @Test
    @Shows("empire points by result, spent on tiles and buildings")
    void empirePointsBuyTilesAndBuildingsUntilTheyRunOut() {
        beat("empire", "orcs");

        spend("empire", "claim", "b1");
        assertThat(refused("empire", "claim", "b2")).isEqualTo("house-action-barred");
        spend("empire", "castle", "b1");

        assertThat(counter("empire", "empirePoints")).isZero();
        assertThat(refused("empire", "castle", "a1")).isEqualTo("house-action-barred");
    }

    @Test
    @Shows("a city counts double")
    void aTileWithACityCountsTwice() {
        beat("empire", "orcs");

        spend("empire", "city", "a1");
        spend("empire", "castle", "a2");

        assertThat(figure("empire", "score")).isEqualTo(4);
    }

    @Test
    @Shows("cities, castles and mines")
    void aTileHasOneBuildingAMineNeedsItsGroundAndACastleRaisesThePrice() {
        beat("empire", "dwarfs");
        beat("empire", "dwarfs");
        assertThat(offered("empire", "mine", "place")).containsExactly("a2", "a3");
        spend("empire", "claim", "b2", "b3");
        spend("empire", "castle", "b2");
        assertThat(refused("empire", "mine", "b2")).isEqualTo("illegal-choice");

        beat("orcs", "dwarfs");
        assertThat(offered("orcs", "seize", "place")).as("with 3 points").containsExactly("b3");
        beat("orcs", "dwarfs");
        spend("orcs", "seize", "b2");

        assertThat(war.owner("b2") + " " + counter("orcs", "empirePoints")).isEqualTo("orcs 1");
    }

    @ParameterizedTest
    @CsvSource({"a2,70", "a3,120"})
    @Shows("a mine yields 2d6 or 3d6 × 10 gold")
    void aMineRollsTwoDiceOnARiverAndThreeInTheMountains(String tile, int gold) {
        beat("empire", "orcs");
        spend("empire", "mine", tile);
        war.rolls(3, 4, 5);

        orders();

        assertThat(counter("empire", "gold")).isEqualTo(gold);
    }

    @Test
    @Shows("a treasury")
    void goldIsSavedFromTurnToTurnAndSpentOnLargerLists() {
        beat("empire", "orcs");
        spend("empire", "mine", "a2");
        war.rolls(3, 4, 2, 3);
        orders();
        orders();
        assertThat(war.code("empire", action("hire", "companies:3"))).isEqualTo("house-action-barred");

        act("empire", "hire", "companies:2");
        challenge("empire", "orcs");

        assertThat(counter("empire", "gold")).isEqualTo(70 + 50 - 100);
        assertThat(staging().get("points")).isEqualTo(Quoted.json("{empire:1100,orcs:1000}"));
    }

    @Test
    @Shows("victory at 10 tiles")
    void aRealmWinsAtTenButNotAtNine() {
        for (var tiles : List.of(List.of("b1", "b2", "b3"), List.of("c1", "c2", "d1"))) {
            beat("empire", "orcs");
            beat("empire", "dwarfs");
            tiles.forEach(tile -> spend("empire", "claim", tile));
            orders();
        }
        assertThat(figure("empire", "score") + " " + now()).isEqualTo("9 1 turn-3");

        beat("empire", "orcs");
        spend("empire", "claim", "d2");
        orders();

        assertThat(winners()).containsExactly("empire");
    }

    @Test
    @Shows("events picked by the smallest empire first")
    void theSmallestRealmPicksItsEventFirstAndNobodyElseMayHaveIt() {
        assertThat(war.code("dwarfs", action("event", "pick:1"))).isEqualTo("house-action-barred");
        act("orcs", "event", "pick:1");
        assertThat(war.code("empire", action("event", "pick:3"))).isEqualTo("house-action-barred");
        assertThat(war.code("dwarfs", action("event", "pick:1"))).isEqualTo("illegal-choice");
        act("dwarfs", "event", "pick:2");
        act("empire", "event", "pick:3");
        challenge("empire", "orcs");

        assertThat(List.of(counter("orcs", "gold"), counter("dwarfs", "empirePoints")))
                .containsExactly(50, 1);
        assertThat(each(staging().get("briefs"), "text")).containsExactly("The Empire has scouts, and deploys second.");
    }
}
