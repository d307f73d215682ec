package muster.rerun;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import muster.game.Die;
import muster.game.Entry;
import muster.game.Roll;
import muster.game.RuleChange;
import muster.game.Subject;
import muster.game.When;
import muster.game.desk.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * The rolls that a rerun may keep. The nth roll of a round for one purpose and subject keeps the face that the nth had in the
 * latest play that came so far, so neither a rerun nor a run of them gives fresh dice.
 */
public final class KeptRolls {
    private record Key(
            When round, String purpose, Die die, @Nullable List<Subject> about, boolean old) {}

    private static final class Run {
        final List<Roll.Kept> faces = new ArrayList<>();

        /** The entries of those in the play that is being read. */
        final Deque<Integer> standing = new ArrayDeque<>();

        int used;
    }

    private final Timeline timeline;
    private final int to;
    private final UnaryOperator<When> roundOf;
    private final Map<Key, Run> runs = new HashMap<>();

    /** Those that an earlier rerun has kept. An old one is then found under its subjects alone. */
    private final Set<Roll.Place> placed = new HashSet<>();

    /** @param to the last entry whose rolls stand as they are */
    public KeptRolls(Timeline timeline, int to, UnaryOperator<When> roundOf) {
        this.timeline = timeline;
        this.to = to;
        this.roundOf = roundOf;
    }

    /** Takes entries in their order. */
    public void note(Entry entry) {
        boolean old = !RuleChange.ROLLS_HAVE_SUBJECTS.holdsIn(entry.rules());
        for (Roll roll : entry.voidable() ? entry.rolls() : List.<Roll>of()) {
            When round = roundOf.apply(requireNonNullElse(roll.when(), entry.when()));
            Run run = runs.computeIfAbsent(
                    new Key(round, roll.purpose(), roll.die(), roll.about(), old), key -> new Run());
            while (!run.standing.isEmpty()
                    && timeline.cutBy(run.standing.peek())
                            .filter(by -> by <= entry.n())
                            .isPresent()) {
                run.standing.pop();
            }
            Roll.Kept kept =
                    new Roll.Kept(roll.face(), requireNonNullElse(roll.first(), new Roll.Place(entry.n(), roll.k())));
            if (run.standing.size() < run.faces.size()) {
                run.faces.set(run.standing.size(), kept);
            } else {
                run.faces.add(kept);
            }
            run.standing.push(entry.n());
            if (entry.n() <= to && timeline.cutBy(entry.n()).isEmpty()) {
                run.used = run.standing.size();
            }
            if (roll.first() != null) {
                placed.add(roll.first());
            }
        }
    }

    /** For a play that starts afresh: no roll stands any more. */
    public void release() {
        runs.values().forEach(run -> run.used = 0);
    }

    /**
     * A command is refused before it rolls, so what is taken stays taken.
     *
     * @param sent the round in which the command was first sent
     */
    Roll.@Nullable Kept take(Roll.Occasion occasion, When sent) {
        When round = roundOf.apply(requireNonNullElse(occasion.when(), sent));
        Run run = runs.get(new Key(round, occasion.purpose(), occasion.die(), occasion.about(), false));
        if (run != null && run.used < run.faces.size()) {
            return run.faces.get(run.used++);
        }
        // Older rules gave a roll no subject, and no round but its entry's.
        run = runs.get(new Key(roundOf.apply(sent), occasion.purpose(), occasion.die(), null, true));
        while (run != null && run.used < run.faces.size()) {
            Roll.Kept kept = run.faces.get(run.used++);
            if (!placed.contains(kept.first())) {
                return kept;
            }
        }
        return null;
    }
}
