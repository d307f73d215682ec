package muster.game.why;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.Entry;
import muster.game.Kind;
import muster.game.PlayEvent;
import muster.game.Refusal;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** What one kind of game can explain. */
public abstract class Explainer<P> {
    protected abstract Kind<P> kind();

    /** All that such a subject may have, whether or not it exists. Of two with one name, the first is meant. */
    protected abstract List<Explainable<P>> figures(P play, Sight sight, WhyQuestion question);

    /** Where the steps start, so that a long game costs no more than a short one. */
    protected int firstEntry(WhyLog<P> log, int earlierYears) {
        return 1;
    }

    /** What the time before {@link #firstEntry} is called, given the play as that ended. */
    protected String period(P play) {
        return "before";
    }

    protected String titleOfRule(P play, String id) {
        return id;
    }

    /** What in its entry led to an event, given the last event that the seat saw there. */
    protected Optional<String> leadUp(Entry entry, Inquiry.@Nullable Happened<P> previous, PlayEvent<P> event, P play) {
        return Optional.empty();
    }

    /** False until the first event has made the game. */
    protected boolean exists(P play) {
        return true;
    }

    /**
     * Refuses a hidden figure in the words that it has for one that doesn't exist.
     *
     * @param own the seat's eyes. In a part that has opened it is told all, but the steps still end in its view's value
     */
    public final Explanation explain(WhyLog<P> log, WhyQuestion question, Sight own) {
        Sight widest = log.opened(log.game().head()) ? own.seeingAll() : own;
        P play = log.game().play();
        Map<String, Explainable<P>> figures = new LinkedHashMap<>();
        figures(play, widest, question).stream()
                .sorted(Comparator.comparing(one -> one.figure().startsWith(Explainable.COUNTER)))
                .forEach(one -> figures.putIfAbsent(one.figure(), one));
        Map<String, Explainable<P>> shown = new LinkedHashMap<>();
        figures.forEach((name, one) -> {
            String bare = name.startsWith(Explainable.COUNTER) ? name.substring(Explainable.COUNTER.length()) : name;
            if (one.read(play, widest).isPresent()) {
                shown.put(shown.containsKey(bare) ? name : bare, one);
            }
        });
        List<String> names = List.copyOf(shown.keySet());
        String name = requireNonNullElse(question.figure(), "");
        Explainable<P> asked = shown.getOrDefault(name, figures.get(name));
        Steps steps = asked == null ? new Steps() : asked.steps(new Inquiry<>(this, log, question, widest));
        if (asked == null || steps.isEmpty()) {
            throw refusal(question, log.game().head(), names);
        }
        Optional<Shown> then = asked.read(play, own);
        then.filter(known -> !known.value().equals(steps.value()))
                .ifPresent(known -> steps.say(
                        "Some of that was secret at the time, when the view showed " + known.spoken() + ".",
                        known.value(),
                        null));
        String label = then.or(() -> asked.read(play, widest)).map(Shown::label).orElse(null);
        return new Explanation(name, question.of(), log.game().head(), steps.value(), label, steps.all(), names);
    }

    private Refusal refusal(WhyQuestion question, int at, List<String> names) {
        Subject of = question.of();
        String subject = of == null ? "The " + kind().name() + " itself" : "'" + of.value() + "'";
        String figure = question.figure();
        String detail = of != null && names.isEmpty()
                ? "You know of no " + subject + " that has a figure at entry " + at + "."
                : subject
                        + (figure == null
                                ? " needs a 'figure'."
                                : " has no figure '" + Words.clip(figure, 60) + "' that you can see.")
                        + " It has " + Words.list(names) + "." + (of == null ? " Name a subject with 'of'." : "");
        return figure == null
                ? Refusal.badParameter(detail)
                : new Refusal(Refusal.Ground.NOT_FOUND, "no-such-figure", detail);
    }
}
