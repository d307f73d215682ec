package muster.game.why;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import muster.game.Event;
import muster.game.Sight;
import org.jspecify.annotations.Nullable;

/**
 * A figure that events move. Each event that moves what the seat is shown makes a step, so a rule needs no code for it.
 *
 * @param opening what the figure's first value follows, unless the event that brings it about says that
 * @param lapsesWith the events after which its earlier steps no longer matter
 * @param gone for a figure that comes to nothing with its subject: whether that is no more
 */
public record Tally<P>(
        String figure,
        BiFunction<P, Sight, Optional<Shown>> reader,
        @Nullable String opening,
        Predicate<Event> lapsesWith,
        @Nullable Predicate<P> gone)
        implements Explainable<P> {
    /** Stands for an event that the seat didn't see, where its view shows the change. */
    public static final String UNSEEN = "Changed by something that this seat didn't see";

    private static final Shown NOTHING = Shown.of(0);

    public static <P> Tally<P> of(String figure, BiFunction<P, Sight, Optional<Shown>> reader) {
        return new Tally<>(figure, reader, "It starts at", event -> false, null);
    }

    public Tally<P> opening(@Nullable String phrase) {
        return new Tally<>(figure, reader, phrase, lapsesWith, gone);
    }

    public Tally<P> lapsingWith(Class<? extends Event> type) {
        return new Tally<>(figure, reader, opening, type::isInstance, gone);
    }

    public Tally<P> nothingOnce(Predicate<P> over) {
        return new Tally<>(figure, reader, opening, lapsesWith, over);
    }

    @Override
    public Optional<Shown> read(P play, Sight sight) {
        return reader.apply(play, sight);
    }

    @Override
    public Steps steps(Inquiry<P> inquiry) {
        TallyFollower<P> follower = new TallyFollower<>(this, inquiry);
        inquiry.follow(follower);
        return follower.finish();
    }

    /** A subject that was seen to go has nothing left, where one that only went out of sight has no figure. */
    @Nullable
    Shown next(@Nullable Shown last, P play, Sight sight) {
        Shown now = read(play, sight).orElse(null);
        if (now != null || last == null || gone == null) {
            return now;
        }
        boolean over = last.value().equals(NOTHING.value()) || (last.stale() == null && gone.test(play));
        return over ? NOTHING : null;
    }
}
