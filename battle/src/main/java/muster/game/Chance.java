package muster.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where seeds, faces and outside facts come from. Rules reach it only through a {@link Draft}, which records all that it gives. */
public interface Chance {
    /** Makes a seed, keeps it secret, and gives its commitment. */
    String commit();

    String reveal(String commitment);

    int face(String commitment, int entry, int k, Die die, String purpose);

    /** In a rerun, the roll that was made before on the same occasion. It is asked once for each roll. */
    default Roll.@Nullable Kept kept(int k, Roll.Occasion occasion) {
        return null;
    }

    /** Is told whom the next dice are for, under rules that don't write it down. */
    default void rollingFor(List<Subject> about, int count) {}

    /** @param emitted how many events the entry has so far */
    default String find(OutsideFact fact, int emitted) {
        return fact.lookUp();
    }
}
