package muster.game.why;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import muster.game.Addressed;
import muster.game.Entry;
import muster.game.Game;
import muster.game.PlayEvent;
import muster.game.Sight;
import muster.game.Step;
import muster.game.desk.Amend;
import muster.game.desk.Proposals;
import muster.game.desk.Rewound;
import muster.game.desk.Timeline;
import org.jspecify.annotations.Nullable;

/** One question, with the log and the eyes that may be used on it. */
public record Inquiry<P>(Explainer<P> explainer, WhyLog<P> log, WhyQuestion question, Sight sight) {
    /** So few voided entries are read sooner than skipped. */
    private static final int FEW = 128;

    /**
     * An event of play, with the play on either side of it.
     *
     * @param sight the eyes that may be used on its entry
     * @param seen whether they saw it. Nothing of one that they didn't may be told
     * @param rule the title of the club's own rule that caused it
     * @param amendment as in {@link Explaining.Asked}
     */
    public record Happened<P>(
            int entry,
            P before,
            PlayEvent<P> event,
            P after,
            Sight sight,
            boolean seen,
            @Nullable String rule,
            @Nullable String amendment,
            @Nullable String leadUp) {
        public String summary() {
            return event.summary(before);
        }

        /** The house rule or the amendment that it is part of. */
        public Optional<String> cause() {
            return Optional.ofNullable(rule == null ? amendment : "By the house rule \"" + rule + "\"");
        }

        /** Its summary, after its cause. */
        public String told() {
            return cause().map(why -> why + ".")
                            .or(() -> Optional.ofNullable(leadUp))
                            .map(first -> first + " ")
                            .orElse("")
                    + summary();
        }
    }

    /** Takes the play that counts, in order. */
    public interface Follower<P> {
        /** The play after the last entry that won't be followed. It isn't called for a game that is followed from its start. */
        void begin(int entry, P play, Sight sight);

        default void event(Happened<P> happened) {}

        void entryEnds(int entry, P play, Sight sight);
    }

    public P play() {
        return log.game().play();
    }

    /** Follows a campaign's present year, or a whole battle. */
    public void follow(Follower<P> follower) {
        follow(explainer.firstEntry(log, 0), entry -> sight, follower);
    }

    /** With the year before, which has opened. */
    public void followSinceLastYear(Follower<P> follower) {
        follow(explainer.firstEntry(log, 1), entry -> log.opened(entry) ? sight.seeingAll() : sight, follower);
    }

    private void follow(int first, IntFunction<Sight> eyes, Follower<P> follower) {
        Timeline timeline = log.game().desk().timeline();
        Consumer<Step<P>> reader = new Consumer<>() {
            private @Nullable P play;

            @Override
            public void accept(Step<P> step) {
                int n = step.entry().n();
                if (timeline.cutBy(n).isPresent()) {
                    return;
                }
                if (n == first && n > 1) {
                    follower.begin(n - 1, step.before().play(), eyes.apply(n - 1));
                }
                // A rewind's entry starts from the play that it went back to.
                boolean rewinds = !step.entry().eventsOf(Rewound.class).isEmpty();
                events(
                        step.entry(),
                        rewinds ? requireNonNull(play) : step.before().play(),
                        eyes.apply(n),
                        follower);
                play = step.after().play();
                follower.entryEnds(n, play, eyes.apply(n));
            }
        };
        int after = first - 1;
        for (Timeline.Cut cut : timeline.cuts()) {
            if (cut.to() > after
                    && cut.by() - cut.to() > FEW
                    && timeline.cutBy(cut.by()).isEmpty()) {
                log.between(after, cut.to(), reader);
                after = cut.by() - 1;
            }
        }
        log.between(after, log.game().head(), reader);
    }

    private void events(Entry entry, P start, Sight eyes, Follower<P> follower) {
        Happened<P> previous = null;
        P play = explainer.kind().under(start, entry.rules());
        String amender = "the umpire";
        String amendment = null;
        // A move may bring a proposal to rewind its last vote, and is then undone in its own entry.
        int rewound = entry.events().stream()
                .map(addressed -> addressed.event() instanceof Rewound)
                .toList()
                .lastIndexOf(true);
        for (Addressed addressed :
                entry.events().subList(rewound + 1, entry.events().size())) {
            if (addressed.event() instanceof Proposals.ProposalCarried) {
                amender = "the players' agreement";
            } else if (addressed.event() instanceof Amend.Amended amended) {
                amendment = "Amended by " + amender + " (\"" + amended.reason() + "\")";
            } else if (addressed.event() instanceof PlayEvent<?>) {
                PlayEvent<P> event = Game.ofPlay(addressed.event());
                P after = event.apply(play);
                String rule = addressed.rule();
                Happened<P> happened = new Happened<>(
                        entry.n(),
                        play,
                        event,
                        after,
                        eyes,
                        eyes.sees(addressed.audience()),
                        rule == null ? null : explainer.titleOfRule(play, rule),
                        amendment,
                        explainer.leadUp(entry, previous, event, play).orElse(null));
                follower.event(happened);
                if (happened.seen()) {
                    previous = happened;
                }
                play = after;
            }
        }
    }
}
