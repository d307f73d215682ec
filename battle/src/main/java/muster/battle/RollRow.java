package muster.battle;

import java.util.List;
import muster.game.Faults;

/** One row of a scenario's table: what the rolls from {@code from} to {@code to} give. */
public interface RollRow {
    int from();

    int to();

    /** Notes each roll from {@code lowest} to {@code highest} that has no row, or more than one. */
    static void check(List<? extends RollRow> table, int lowest, int highest, String pointer, Faults faults) {
        for (int i = 0; i < table.size() && !faults.full(); i++) {
            RollRow row = table.get(i);
            faults.unless(
                    row.from() <= row.to(),
                    pointer + "/" + i,
                    "The row runs backwards, from " + row.from() + " to " + row.to() + ".");
        }
        for (int roll = lowest; roll <= highest; roll++) {
            int rows = covering(table, roll).size();
            faults.unless(
                    rows == 1, pointer, "The table needs one row for a roll of " + roll + ", and has " + rows + ".");
        }
    }

    /** The row of a checked table. */
    static <R extends RollRow> R read(List<R> table, int roll) {
        return covering(table, roll).get(0);
    }

    private static <R extends RollRow> List<R> covering(List<R> table, int roll) {
        return table.stream()
                .filter(row -> row.from() <= roll && roll <= row.to())
                .toList();
    }
}
