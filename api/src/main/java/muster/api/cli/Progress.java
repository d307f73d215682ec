package muster.api.cli;

import java.io.PrintWriter;

/** A progress bar, drawn again only when it grows. */
final class Progress {
    private static final int WIDTH = 30;

    private final PrintWriter out;
    private final int total;
    private int drawn = -1;

    Progress(PrintWriter out, int total) {
        this.out = out;
        this.total = total;
    }

    void reach(int done) {
        int filled = (int) ((long) WIDTH * done / total);
        if (filled > drawn) {
            drawn = filled;
            out.print("\r[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + done + "/" + total
                    + (done == total ? "\n" : ""));
            out.flush();
        }
    }
}
