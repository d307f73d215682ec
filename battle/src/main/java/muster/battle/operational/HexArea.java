package muster.battle.operational;

import java.util.List;
import java.util.stream.IntStream;
import muster.battle.Zone;
import muster.game.form.Doc;
import muster.game.form.Form;

@Doc("A block of hexes, from its north-west corner to its south-east one, both included.")
public record HexArea(Hex from, Hex to) {
    public boolean contains(Hex hex) {
        return hex.col() >= from.col() && hex.col() <= to.col() && hex.row() >= from.row() && hex.row() <= to.row();
    }

    public boolean overlaps(HexArea other) {
        return from.col() <= other.to.col()
                && other.from.col() <= to.col()
                && from.row() <= other.to.row()
                && other.from.row() <= to.row();
    }

    public List<Hex> hexes() {
        return IntStream.rangeClosed(from.col(), to.col())
                .boxed()
                .flatMap(col -> IntStream.rangeClosed(from.row(), to.row()).mapToObj(row -> new Hex(col, row)))
                .toList();
    }

    Hex middle() {
        return new Hex((from.col() + to.col()) / 2, (from.row() + to.row()) / 2);
    }

    HexArea spanning(HexArea other) {
        return new HexArea(
                new Hex(Math.min(from.col(), other.from.col()), Math.min(from.row(), other.from.row())),
                new Hex(Math.max(to.col(), other.to.col()), Math.max(to.row(), other.to.row())));
    }

    /** The third of it that lies toward that edge. */
    public HexArea third(MapEdge toward) {
        return trimmed(toward.opposite(), depth(toward) - (depth(toward) + 2) / 3);
    }

    /** A wing of it, for a side whose back is to that edge. */
    public HexArea wing(MapEdge home, Zone wing) {
        MapEdge left = home.left();
        return switch (wing) {
            case LEFT -> third(left);
            case RIGHT -> third(left.opposite());
            case CENTRE -> trimmed(left, depth(left) / 3).trimmed(left.opposite(), depth(left) / 3);
        };
    }

    /** Its outermost line of hexes. */
    HexArea rim(MapEdge edge) {
        return trimmed(edge.opposite(), depth(edge) - 1);
    }

    private int depth(MapEdge edge) {
        return 1 + (edge.east() == 0 ? to.row() - from.row() : to.col() - from.col());
    }

    private HexArea trimmed(MapEdge edge, int lines) {
        return switch (edge) {
            case NORTH -> new HexArea(new Hex(from.col(), from.row() + lines), to);
            case WEST -> new HexArea(new Hex(from.col() + lines, from.row()), to);
            case SOUTH -> new HexArea(from, new Hex(to.col(), to.row() - lines));
            case EAST -> new HexArea(from, new Hex(to.col() - lines, to.row()));
        };
    }

    /** Narrows the hex at that path of a form to this block. */
    Form narrow(Form form, String path) {
        return form.between(path + "/col", from.col(), to.col()).between(path + "/row", from.row(), to.row());
    }

    @Override
    public String toString() {
        return from + " to " + to;
    }
}
