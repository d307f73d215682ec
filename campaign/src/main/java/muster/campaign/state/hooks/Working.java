package muster.campaign.state.hooks;

import java.util.List;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** A figure as far as it has been worked out: its latest step, with those before it. */
public record Working(@Nullable Working before, String name, int value) {

    public static Working from(String name, int value) {
        return new Working(null, name, value);
    }

    /** A step that changes nothing is left out. */
    public Working becomes(String step, int next) {
        return next == value ? this : new Working(this, step, next);
    }

    public Working plus(String step, int more) {
        return becomes(step, value + more);
    }

    /** From the first to this one. Each has what the figure had come to by then. */
    public List<Working> steps() {
        return Frozen.plus(before == null ? List.of() : before.steps(), this);
    }
}
