package muster.infra;

/** Hears how far some long work has come. */
public interface Progress {
    Progress UNWATCHED = (done, total) -> {};

    void reach(long done, long total);
}
