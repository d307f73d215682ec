package muster.game;

/** Stands in for the seed in a decision that will be thrown away, so that a trial can tell nobody a coming roll. */
public enum Rehearsal implements Chance {
    CHANCE;

    @Override
    public String commit() {
        return "";
    }

    @Override
    public String reveal(String commitment) {
        return "";
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        return die.face(k % die.sides() + 1);
    }
}
