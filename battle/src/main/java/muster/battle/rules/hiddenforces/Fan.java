package muster.battle.rules.hiddenforces;

import java.util.Comparator;
import java.util.List;
import muster.battle.operational.Hex;
import muster.battle.operational.HexArea;
import muster.battle.operational.MapEdge;

/**
 * The diamond behind a leader. {@code east} and {@code south} make the unit vector along which it trails.
 *
 * @param spread how much wider it grows to each side for each hex of depth
 */
record Fan(Hex apex, double east, double south, double spread) {
    static final int DEPTH = 6;
    static final int WIDTH = 10;

    /** Its edges run along the rows of hexes. */
    static final double SPREAD = Math.sqrt(3);

    /** A centre lies on the outline, or misses it by far more than this. */
    private static final double ROUNDING = 1e-9;

    /** Opposite the last step of the path, and before any step toward that edge. */
    static Fan behind(List<Hex> path, MapEdge home) {
        Hex apex = path.get(path.size() - 1);
        if (path.size() == 1) {
            return new Fan(apex, home.east(), home.south(), SPREAD);
        }
        Hex last = path.get(path.size() - 2);
        return new Fan(apex, last.east() - apex.east(), last.south() - apex.south(), SPREAD);
    }

    /** As the first rules had it, with edges that passed inside the fifth column's centres. */
    Fan narrowed() {
        return new Fan(apex, east, south, (double) WIDTH / DEPTH);
    }

    /** How far behind the leader a hex is. */
    double depthOf(Hex hex) {
        return (hex.east() - apex.east()) * east + (hex.south() - apex.south()) * south;
    }

    boolean contains(Hex hex) {
        double d = depthOf(hex);
        double s = (hex.east() - apex.east()) * south - (hex.south() - apex.south()) * east;
        double half = DEPTH / 2.0;
        return d > ROUNDING && Math.abs(s) <= Math.min(WIDTH / 2.0, spread * (half - Math.abs(d - half))) + ROUNDING;
    }

    /** Whether a hex lies further back than its far tip. */
    boolean standsBefore(Hex hex) {
        return depthOf(hex) > DEPTH + ROUNDING;
    }

    /** From the nearest to the leader. Some may be off the map. */
    List<Hex> hexes() {
        int reach = DEPTH + 1;
        HexArea around = new HexArea(
                new Hex(apex.col() - reach, apex.row() - reach), new Hex(apex.col() + reach, apex.row() + reach));
        return around.hexes().stream()
                .filter(this::contains)
                .sorted(Comparator.comparingInt(apex::distance))
                .toList();
    }
}
