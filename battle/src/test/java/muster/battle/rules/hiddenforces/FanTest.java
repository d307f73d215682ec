package muster.battle.rules.hiddenforces;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.battle.operational.Hex;
import muster.battle.operational.MapEdge;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FanTest {
    private static final Path DRAWING = Path.of("../docs/systems/fan.svg");

    /** The hexes of a fan that trails south, as whole steps: for each file out to one side, the first and last steps back. */
    private static final int[][] ROWS_BY_FILE = {{1, 6}, {0, 5}, {0, 4}, {0, 3}, {0, 2}, {0, 1}};

    private static Hex walk(Hex from, int direction, int steps) {
        return steps == 0 ? from : walk(from.neighbours().get(direction % 6), direction, steps - 1);
    }

    /** Counted in whole steps, apart from the formula: file 0 is the leader's own line. */
    private static Set<Hex> expected(Hex apex, int back) {
        var hexes = new HashSet<Hex>();
        for (int file = 0; file < ROWS_BY_FILE.length; file++) {
            for (int row = ROWS_BY_FILE[file][0]; row <= ROWS_BY_FILE[file][1]; row++) {
                hexes.add(walk(walk(apex, back, row), back + 1, file));
                hexes.add(walk(walk(apex, back, row), back + 5, file));
            }
        }
        return hexes;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void theFanTrailsOppositeTheLastStep(int back) {
        for (var apex : List.of(new Hex(20, 20), new Hex(21, 20))) {
            var fan = Fan.behind(List.of(walk(apex, back, 1), apex), MapEdge.NORTH);

            assertThat(fan.hexes()).containsExactlyInAnyOrderElementsOf(expected(apex, back));
        }
    }

    @ParameterizedTest
    @CsvSource({"NORTH,20,14,20,13", "SOUTH,20,26,20,27", "EAST,26,20,27,20", "WEST,14,20,13,20"})
    void beforeAnyStepItTrailsTowardHisOwnEdge(MapEdge edge, int col, int row, int farCol, int farRow) {
        var fan = Fan.behind(List.of(new Hex(20, 20)), edge);

        assertThat(fan.hexes()).contains(new Hex(col, row)).doesNotContain(new Hex(farCol, farRow), new Hex(20, 20));
    }

    @Test
    void itIsTenHexesFromTipToTip() {
        var columns = Fan.behind(List.of(new Hex(20, 20)), MapEdge.SOUTH).hexes().stream()
                .mapToInt(Hex::col)
                .summaryStatistics();

        assertThat(List.of(columns.getMin(), columns.getMax())).containsExactly(15, 25);
    }

    @Test
    void theManualsDrawingIsUpToDate() throws IOException {
        if (Boolean.getBoolean("redraw")) {
            Files.writeString(DRAWING, FanDrawing.svg());
        }

        assertThat(Files.readAllLines(DRAWING))
                .withFailMessage(
                        "%s is out of date. Redraw it: ./mvnw -pl battle test -Dtest=FanTest -Dredraw=true", DRAWING)
                .isEqualTo(FanDrawing.svg().lines().toList());
    }
}
