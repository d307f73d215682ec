package muster.game;

/** Where seeds and faces come from. Rules reach it only through a {@link Draft}, which records all that it gives. */
public interface Chance {
    /** Makes a seed, keeps it secret, and gives its commitment. */
    String commit();

    String reveal(String commitment);

    int face(String commitment, int entry, int k, Die die, String purpose);
}
