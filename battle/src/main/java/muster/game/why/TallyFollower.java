package muster.game.why;

import java.util.Optional;
import muster.game.Sight;
import org.jspecify.annotations.Nullable;

/** Writes the steps of a {@link Tally} as its events go by. */
final class TallyFollower<P> implements Inquiry.Follower<P> {
    private final Tally<P> tally;
    private final Inquiry<P> inquiry;
    private final Steps steps = new Steps();
    private @Nullable Shown reading;

    /** Whether the figure has lapsed, and nothing has yet set it going again. */
    private boolean lapsed;

    TallyFollower(Tally<P> tally, Inquiry<P> inquiry) {
        this.tally = tally;
        this.inquiry = inquiry;
    }

    @Override
    public void begin(int entry, P play, Sight sight) {
        reading = tally.next(null, play, sight);
        if (reading != null) {
            steps.bringForward(
                    "Brought forward from " + inquiry.explainer().period(play) + ": " + reading.spoken() + ".",
                    reading.value(),
                    entry);
        }
    }

    @Override
    public void event(Inquiry.Happened<P> happened) {
        if (!inquiry.explainer().exists(happened.after())) {
            return;
        }
        Shown was = reading;
        Shown is = tally.next(was, happened.after(), inquiry.sight());
        reading = is;
        if (is == null || !happened.seen()) {
            return;
        }
        if (tally.lapsesWith().test(happened.event())) {
            steps.clear();
            lapsed = true;
            return;
        }
        boolean moved = was == null || !was.value().equals(is.value());
        // What a seat sees of a stale figure's fortunes would read as if it had been counted in.
        Optional<String> phrase = moved || is.stale() == null ? ownWords(happened) : Optional.empty();
        if (was == null) {
            steps.clear();
        }
        if (phrase.isPresent() || moved) {
            steps.add(
                    phrase.orElseGet(() -> was == null ? opening(happened, is) : usualWords(happened, was, is)),
                    is,
                    happened.entry());
            lapsed = false;
        }
    }

    private Optional<String> ownWords(Inquiry.Happened<P> happened) {
        return happened.event() instanceof Explaining<P> event
                ? event.explain(
                        happened.before(),
                        new Explaining.Asked(
                                tally.figure(),
                                inquiry.question().of(),
                                inquiry.sight(),
                                happened.rule() == null ? happened.amendment() : null))
                : Optional.empty();
    }

    private String opening(Inquiry.Happened<P> happened, Shown is) {
        String opening = tally.opening();
        return opening == null
                ? happened.told()
                : (happened.entry() == 1 ? "" : happened.told() + " ") + opening + " " + is.spoken();
    }

    private String usualWords(Inquiry.Happened<P> happened, Shown was, Shown is) {
        if (happened.event() instanceof Overwriting && happened.entry() == 1 && happened.rule() == null) {
            return "The set-up gives " + is.spoken();
        }
        if (!(happened.event() instanceof Overwriting) || happened.cause().isEmpty()) {
            return happened.told();
        }
        return happened.cause().get()
                + (happened.rule() != null
                                && was.value().value() instanceof Integer from
                                && is.value().value() instanceof Integer to
                        ? ", " + Math.abs(to - from) + (to > from ? " more" : " less")
                        : "");
    }

    @Override
    public void entryEnds(int entry, P play, Sight sight) {
        reading = tally.next(reading, play, sight);
        if (reading == null) {
            steps.clear();
        } else if (lapsed) {
            steps.add("It was given no " + tally.figure() + " this year", reading, entry);
        } else if (steps.isEmpty() || !steps.value().equals(reading.value())) {
            steps.add(Tally.UNSEEN, reading, entry);
        }
        lapsed = false;
    }

    Steps finish() {
        if (reading != null && reading.stale() != null) {
            steps.add(reading.stale(), reading, null);
        }
        return steps;
    }
}
