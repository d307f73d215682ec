package muster.game;

/** One die as it fell. {@code k} is its place among all the rolls of its entry. */
public record Roll(int k, String purpose, Die die, int face, Source source, Audience audience) {
    public enum Source {
        SERVER,
        TABLE
    }
}
