package muster.game.why;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

/** An explanation while it is being written. */
public final class Steps {
    private static final int MOST = 500;

    /** Such a phrase has said what the figure came to, if it ends in that number. */
    private static final Pattern ENDS_IN_A_RESULT =
            Pattern.compile("\\b(?:gives?|leaving|most|to|is now|starts at|counts as|strength is|strength of) (\\S+)$");

    private final List<ExplanationStep> steps = new ArrayList<>();

    /** Ends the phrase with the value, unless it has said that. */
    public void add(String phrase, Shown reading, @Nullable Integer entry) {
        String open = phrase.endsWith(".") ? phrase.substring(0, phrase.length() - 1) : phrase;
        var result = ENDS_IN_A_RESULT.matcher(open);
        boolean said = result.find() && result.group(1).equals(reading.spoken());
        say(open + (said ? "" : ": " + reading.spoken()) + ".", reading.value(), entry);
    }

    public void say(String sentence, Scalar value, @Nullable Integer entry) {
        Integer change =
                !steps.isEmpty() && value().value() instanceof Integer was && value.value() instanceof Integer is
                        ? is - was
                        : null;
        steps.add(new ExplanationStep(sentence, value, change, entry, null));
        if (steps.size() > MOST) {
            List<ExplanationStep> oldest = steps.subList(0, MOST / 2);
            ExplanationStep last = oldest.get(oldest.size() - 1);
            oldest.clear();
            steps.add(
                    0,
                    new ExplanationStep(
                            "Brought forward: " + last.value().text() + ".", last.value(), null, last.entry(), true));
        }
    }

    /** In place of all the steps so far. */
    public void bringForward(String sentence, Scalar value, int entry) {
        steps.clear();
        steps.add(new ExplanationStep(sentence, value, null, entry, true));
    }

    /** Says what was brought forward, where these are the steps of a figure within another. */
    public void nameFirst(String figure) {
        ExplanationStep first = steps.get(0);
        if (first.broughtForward() != null) {
            String text = "Its " + figure + ", b" + first.text().substring(1);
            steps.set(0, new ExplanationStep(text, first.value(), null, first.entry(), true));
        }
    }

    public void clear() {
        steps.clear();
    }

    public boolean isEmpty() {
        return steps.isEmpty();
    }

    /** The last step's. */
    public Scalar value() {
        return steps.get(steps.size() - 1).value();
    }

    public List<ExplanationStep> all() {
        return List.copyOf(steps);
    }
}
