package muster.infra.archive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.infra.games.GameRef;
import muster.testing.Draws;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Mixes;
import muster.testing.RemotePlayer;
import muster.testing.Soak;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** However a campaign is played and rerun, its log verifies, and its tables are those that its events give. */
class RerunAuditTest {
    private static final LocalServer SERVER = LocalServer.fresh();

    private static final List<String> VARIETIES = List.of(
            "years:9,rules:{storms:true,stormOn:3,mobilisationCost:5,garrison:2}",
            "years:9,fog:true,rules:{battles:'dice',armySize:5,garrison:1}",
            "years:9,calendar:{rounds:['early','late']},rules:{armySize:6,garrison:2,alliesHaveASay:true}");

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("games", Soak.ON ? 40 : 3));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void randomRerunsLeaveASoundLog(int seed) {
        var setup = TestCampaign.smallSetup(VARIETIES.get(seed % VARIETIES.size()));
        var war = SERVER.seeded(seed).create(GameRef.CAMPAIGNS, seed % 2 == 0 ? setup : Mixes.drawn(setup, seed));
        var player = new RemotePlayer(seed)
                .weighing("submit-orders", 9)
                .weighing("report-result", 6)
                .weighing("rewind", 0.2)
                .weighing("set-bot", 0.1);
        var draws = new Draws(new Random(seed));

        for (int stage = 0; stage < 6; stage++) {
            player.play(war, stage == 0 ? 50 : 10);
            var edits = edits(war, stage);
            if (!edits.isEmpty()) {
                var reply = war.attempt(
                        "umpire",
                        "{type:'rerun',reason:'r',newBattles:'" + (stage % 3 == 2 ? "stop" : "dice") + "',edits:["
                                + draws.oneOf(edits) + "]}");
                if (reply.refused()) {
                    assertThat(reply.json().get("code").asText()).isEqualTo("faulty-edit");
                }
            }
        }

        assertThat(war.entriesWith("umpire", "RerunFinished")).hasSizeGreaterThan(2);
        assertThat(war.audit("umpire").get("verdict").asText())
                .as("%s", war.audit("umpire"))
                .isEqualTo("sound");
        Supplier<List<JsonNode>> tables = () -> Stream.of("battles", "pools", "recycling")
                .map(table -> war.rows("umpire", table))
                .toList();
        var before = tables.get();
        SERVER.services.store.rebuildProjections(war.ref());
        assertThat(tables.get()).isEqualTo(before);
    }

    /** The other winner of any battle, or else some orders left out, or an army more from then on. */
    private static List<String> edits(LocalGame war, int stage) {
        var results = war.rows("umpire", "battles")
                .valueStream()
                .filter(row -> stage % 3 == 0 && row.get("settled").asBoolean())
                .map(row -> "{type:'result',battle:" + row.get("id") + ",winner:"
                        + row.get(row.get("attacker").equals(row.get("winner")) ? "defender" : "attacker") + "}")
                .toList();
        return !results.isEmpty()
                ? results
                : war.entriesWith("umpire", "submit-orders").stream()
                        .filter(entry -> entry.get("voidedBy").isNull())
                        .flatMap(entry -> Stream.of(
                                "{type:'drop',entry:" + entry.get("n") + "}",
                                "{type:'insert',before:" + entry.get("n")
                                        + ",seat:'umpire',command:{type:'amend',reason:'r',change:{type:'raise-army',country:"
                                        + entry.get("seat") + ",place:'capua'}}}"))
                        .toList();
    }
}
