package muster.rerun;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import muster.game.Audience;
import muster.game.Cancellation;
import muster.game.Command;
import muster.game.Entry;
import muster.game.Faults;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.Repetition;
import muster.game.Roll;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.Submission;
import muster.game.When;
import muster.game.desk.Desk;
import muster.game.desk.FinishRerun;
import muster.game.desk.Proposals;
import muster.game.desk.Propose;
import muster.game.desk.Rerun;
import muster.game.desk.Rewound;
import muster.game.desk.Timeline;
import muster.game.form.Frozen;
import muster.wire.Clerk;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/**
 * Carries out one rerun, from the entry that began it. A subclass knows its kind's sequence of play.
 *
 * @param <M> where play stood as a command was first sent
 */
public abstract class Rerunner<P, M> {
    /** A seat's news of a rerun stays readable. */
    private static final int MOST_TOLD = 60;

    protected final StoredLog<P> log;
    protected final Reach reach;
    protected final Rewound rewound;
    protected final Rerun.RerunPlanned plan;
    protected final KeptNames names = new KeptNames();
    protected final Step<P> begun;

    private final Timeline timeline;
    private final KeptRolls rolls;
    private final Script<P, M> script;
    private final List<Lapse> lapsed = new ArrayList<>();
    private P former;
    private final Map<Audience, Integer> newRolls = new HashMap<>();
    private @Nullable String stoppedBy;

    protected Rerunner(StoredLog<P> log, Step<P> begun, Reach reach) {
        this.log = log;
        this.begun = begun;
        this.reach = reach;
        rewound = begun.entry().eventsOf(Rewound.class).get(0);
        plan = begun.entry().eventsOf(Rerun.RerunPlanned.class).get(0);
        timeline = begun.before().desk().timeline();
        rolls = new KeptRolls(timeline, rewound.to(), When::withoutPhase);
        script = new Script<>(log.clerk(), plan.edits());
        former = begun.after().play();
    }

    /** Where play stood just before an entry that stood. It is asked of each in turn. */
    protected abstract M place(Written<P> written);

    /** Learns from an entry of any earlier play. {@code remembered} is false if a plain rewind gave it up. */
    protected void note(Written<P> written, boolean stands, boolean remembered) {}

    /** What an entry of the desk did to the play, as commands of the server's. */
    protected List<Command> besides(Entry entry) {
        return List.of();
    }

    /** Sends the script's commands, and whatever else play needs to get through them. */
    protected abstract void play();

    /** Sentences on how the second differs, most important first, from no more than those eyes see of each. */
    public abstract List<String> differences(P was, P is, Sight sight);

    /** What became of the battles that those eyes know of. */
    public RerunBattles battles(Sight sight, String game) {
        return RerunBattles.NONE;
    }

    /** Writes all but the last entry. */
    final void run() {
        log.read(firstRead(), reach.last(), this::read);
        answerUnfitEdits();
        play();
    }

    /** A secret note passes for a move, so a refusal would give it away. Only its writer is told. */
    private void answerUnfitEdits() {
        Faults faults = new Faults();
        for (Script.Unfit unfit : script.unfit) {
            Entry entry = unfit.entry();
            if (entry.isMove()) {
                lapse(entry.n(), entry.seat(), "An edit is left out. " + unfit.why());
            } else {
                faults.add("/edits/" + unfit.edit(), unfit.why());
            }
        }
        faults.refuseIfAny(Rerun.FAULTY_EDIT);
    }

    /** Earlier reruns may hold rolls and battles of the same rounds that their own play had no use for. */
    private int firstRead() {
        Integer year = kind().when(begun.after().play()).year();
        int from = rewound.to();
        for (Timeline.Cut cut : timeline.cuts()) {
            When reached = cut.rerunOf();
            if (reached != null && (year == null || requireNonNull(reached.year()) >= year)) {
                from = Math.min(from, cut.to());
            }
        }
        return from;
    }

    private void read(Written<P> written) {
        Entry entry = written.entry();
        if (!reach.readable().test(entry.n())) {
            return;
        }
        Optional<Timeline.Cut> cut = timeline.cutOf(entry.n());
        boolean remembered = cut.map(by -> by.rerunOf() != null).orElse(true);
        if (remembered) {
            rolls.note(entry);
        }
        note(written, cut.isEmpty(), remembered);
        if (cut.isEmpty() && entry.n() > rewound.to()) {
            script.add(written, place(written), besides(entry));
            former = written.after().play();
        }
    }

    /** Writes the last entry, which tells every seat. */
    final Written<P> finish() {
        Desk desk = log.game().desk();
        List<FinishRerun.Telling> tellings = log.game().seats(kind()).stream()
                .filter(seat -> !desk.seating().isPlayer(seat) || kind().plays(now(), seat))
                .map(seat -> {
                    Sight sight = log.game().sightOf(kind(), seat);
                    return new FinishRerun.Telling(
                            seat,
                            shortened(differences(former, now(), sight)),
                            shortened(lapsed(sight).stream().map(Lapse::text).toList()));
                })
                .toList();
        return log.append(
                log.clerk().request(Submission.byServer(new FinishRerun(rewound.reason(), outcome(), tellings))),
                UnaryOperator.identity());
    }

    private static List<String> shortened(List<String> sentences) {
        return sentences.size() <= MOST_TOLD
                ? sentences
                : Frozen.plus(
                        sentences.subList(0, MOST_TOLD), "The log has " + (sentences.size() - MOST_TOLD) + " more.");
    }

    public final FinishRerun.RerunOutcome outcome() {
        return stoppedBy == null ? FinishRerun.RerunOutcome.WHOLE : FinishRerun.RerunOutcome.STOPPED;
    }

    /** Why it stopped, as far as those eyes may know. */
    public @Nullable String stoppedBy(Sight sight) {
        return stoppedBy;
    }

    protected final @Nullable String stoppedBy() {
        return stoppedBy;
    }

    public final List<Lapse> lapsed(Sight sight) {
        return Frozen.without(lapsed, lapse -> !sight.knows(lapse.seat()));
    }

    public final int newRolls(Sight sight) {
        return newRolls.entrySet().stream()
                .filter(rolls -> sight.sees(rolls.getKey()))
                .mapToInt(Map.Entry::getValue)
                .sum();
    }

    /** The play that the rerun takes the place of. */
    public final P former() {
        return former;
    }

    public final Game<P> game() {
        return log.game();
    }

    protected final Kind<P> kind() {
        return log.clerk().kind();
    }

    protected final P now() {
        return log.game().play();
    }

    protected final Deque<Repeat<M>> script() {
        return script.repeats;
    }

    protected final Command commandOf(Repeat<M> repeat) {
        return script.bound(repeat);
    }

    protected final void stop(String why) {
        stoppedBy = why;
    }

    protected final Repetition mark(@Nullable Integer repeats) {
        return new Repetition(begun.entry().n(), repeats);
    }

    /** Sends one of the script's commands. If it is refused, it is listed. */
    protected final Optional<Written<P>> send(Repeat<M> repeat) {
        try {
            return Optional.of(insist(repeat));
        } catch (Refusal refusal) {
            leaveOut(repeat, refusal);
            return Optional.empty();
        }
    }

    /** The same, but a refusal is thrown. */
    protected final Written<P> insist(Repeat<M> repeat) {
        return append(repeat.request().in(mark(repeat.again() ? repeat.entry() : null)), repeat);
    }

    /** Sends a command that is new. The rerun has made it, so a refusal is a fault. */
    protected final Written<P> sendNew(Submission submission) {
        try {
            return append(log.clerk().request(submission.in(mark(null))), null);
        } catch (Refusal refusal) {
            throw new IllegalStateException(
                    "A rerun's own command was refused: " + submission.command().type(), refusal);
        }
    }

    private Written<P> append(Clerk.Request request, @Nullable Repeat<M> repeat) {
        Cancellation.check();
        if (log.game().head() - begun.entry().n() > 3 * Rerun.MOST_ENTRIES) {
            throw new IllegalStateException("A rerun doesn't end");
        }
        When when = kind().when(now()).withoutPhase();
        List<Recollection> used = new ArrayList<>();
        Written<P> written = log.append(request, fresh -> {
            used.add(new Recollection(fresh, rolls, names, repeat, when));
            return used.get(0);
        });
        used.forEach(Recollection::commitNames);
        countRolls(written.entry(), Audience.ALL);
        return written;
    }

    /** @param known those who know of the game that it is an entry of */
    protected final void countRolls(Entry entry, Audience known) {
        entry.rolls().stream()
                .filter(roll -> roll.source() == Roll.Source.SERVER)
                .forEach(roll -> newRolls.merge(known.equals(Audience.ALL) ? roll.audience() : known, 1, Integer::sum));
    }

    protected final void leaveOut(Repeat<M> repeat, String why) {
        leaveOut(repeat, Refusal.of(Rerun.FAULTY_EDIT, why));
    }

    /** An edit that can't be made refuses the whole rerun, if its sender may know why. */
    protected final void leaveOut(Repeat<M> repeat, Refusal why) {
        Integer edit = repeat.edit();
        if (edit != null && answersTo(repeat)) {
            throw why.at("/edits/" + edit, Rerun.FAULTY_EDIT);
        }
        list(repeat, why.detail());
    }

    protected final void list(Repeat<M> repeat, String why) {
        String what = "'" + repeat.type() + "' " + (repeat.inserted() ? "before" : "of") + " entry " + repeat.entry();
        boolean seated = !repeat.seat().equals(Seat.SERVER);
        lapse(
                repeat.entry(),
                // The umpire's command that a player proposed is that player's concern.
                repeat.seat().equals(Seat.UMPIRE) ? repeat.by() : seated ? repeat.seat() : Seat.UMPIRE,
                (seated ? nameOf(repeat.seat()) + "'s " : "The ") + what + " is left out. " + why);
    }

    /** Votes can't be taken back, so a proposal that is carried makes the edits that it can. */
    private boolean answersTo(Repeat<M> repeat) {
        Entry entry = begun.entry();
        Desk desk = begun.before().desk();
        boolean voted = !entry.eventsOf(Proposals.ProposalCarried.class).isEmpty()
                && entry.eventsOf(Propose.Proposed.class).isEmpty();
        Sight sender = desk.seating().sightOf(entry.by());
        return !voted
                && (sender.all()
                        || desk.secrets().opened(repeat.entry())
                        || (repeat.seat().equals(sender.seat()) && plan.edits().size() == 1));
    }

    protected final void lapse(@Nullable Integer entry, Seat seat, String text) {
        lapsed.add(new Lapse(entry, seat, text));
    }

    protected final String nameOf(Seat seat) {
        return kind().nameOf(now(), seat).or(() -> kind().nameOf(former, seat)).orElse("The " + seat);
    }
}
