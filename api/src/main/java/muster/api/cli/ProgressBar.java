package muster.api.cli;

import java.io.PrintWriter;
import muster.infra.Progress;

/** A progress bar, drawn again only when it grows. */
final class ProgressBar implements Progress {
    private static final int WIDTH = 30;

    private final PrintWriter out;
    private int drawn = -1;

    ProgressBar(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void reach(long done, long total) {
        int filled = total == 0 ? WIDTH : (int) Math.min(WIDTH, WIDTH * done / total);
        if (filled > drawn) {
            drawn = filled;
            out.print("\r[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + done + "/" + total
                    + (filled == WIDTH ? "\n" : ""));
            out.flush();
        }
    }
}
