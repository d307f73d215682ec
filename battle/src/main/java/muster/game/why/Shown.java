package muster.game.why;

import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

/**
 * A figure as a seat is shown it at one moment.
 *
 * @param stale set if it may have changed unseen, and says as of when it is known
 */
public record Shown(
        Scalar value, @Nullable String label, @Nullable String stale) {
    public static Shown of(int value) {
        return new Shown(new Scalar(value), null, null);
    }

    public Shown asOf(String when) {
        return new Shown(value, label, when);
    }

    public String spoken() {
        return label == null ? value.text() : label;
    }
}
