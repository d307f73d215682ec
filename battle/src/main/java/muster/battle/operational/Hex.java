package muster.battle.operational;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc(
        "A hex, counted from 1 at the map's north-west corner. Columns run north to south, and the even ones stand half a hex further south.")
public record Hex(
        @Range(min = 1, max = Hex.MOST) int col,
        @Range(min = 1, max = Hex.MOST) int row) {
    static final int MOST = 99;
    static final Comparator<Hex> BY_NUMBER = Comparator.comparingInt(Hex::col).thenComparingInt(Hex::row);

    /** How far east its centre lies. Neighbours' centres are 1 apart. */
    public double east() {
        return col * Math.sqrt(3) / 2;
    }

    /** How far south its centre lies. */
    public double south() {
        return halfRows() / 2.0;
    }

    private int halfRows() {
        return 2 * row + (col % 2 == 0 ? 1 : 0);
    }

    /** The fewest steps from here to there. */
    public int distance(Hex other) {
        int across = Math.abs(col - other.col);
        return across + Math.max(0, (Math.abs(halfRows() - other.halfRows()) - across) / 2);
    }

    /** Clockwise from the north. Some may be off the map. */
    public List<Hex> neighbours() {
        int upper = col % 2 == 0 ? row : row - 1;
        return List.of(
                new Hex(col, row - 1),
                new Hex(col + 1, upper),
                new Hex(col + 1, upper + 1),
                new Hex(col, row + 1),
                new Hex(col - 1, upper + 1),
                new Hex(col - 1, upper));
    }

    public boolean touches(Set<Hex> others) {
        return neighbours().stream().anyMatch(others::contains);
    }

    /** Its number as maps print it: column 5, row 7 is 0507. */
    @Override
    public String toString() {
        return (col < 10 ? "0" : "") + col + (row < 10 ? "0" : "") + row;
    }
}
