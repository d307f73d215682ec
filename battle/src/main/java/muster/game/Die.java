package muster.game;

import java.util.List;
import muster.game.form.Id;

/** A kind of die: {@code d6}, {@code d20} and so on, or {@code average}. */
public record Die(String value) implements Id {
    public static final Die D3 = of(3);
    public static final Die D6 = of(6);
    public static final Die AVERAGE = new Die("average");

    private static final List<Integer> AVERAGE_FACES = List.of(2, 3, 3, 4, 4, 5);

    public static Die of(int sides) {
        return new Die("d" + sides);
    }

    public int sides() {
        return equals(AVERAGE) ? AVERAGE_FACES.size() : Integer.parseInt(value.substring(1));
    }

    /** What is printed on a side, counted from 1. */
    public int face(int side) {
        return equals(AVERAGE) ? AVERAGE_FACES.get(side - 1) : side;
    }

    public boolean shows(int face) {
        return equals(AVERAGE) ? AVERAGE_FACES.contains(face) : face >= 1 && face <= sides();
    }
}
