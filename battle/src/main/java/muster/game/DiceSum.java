package muster.game;

import static java.util.Objects.requireNonNullElse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import muster.game.form.Words;

/** Dice that are thrown together and added up, such as {@code 2d6+1}. */
public record DiceSum(int count, Die die, int plus) {

    private static final Pattern FORM = Pattern.compile("(\\d{1,2})?d(\\d{1,4})([+-]\\d{1,4})?");
    private static final int MOST_DICE = 20;
    private static final int MOST_SIDES = 1_000;

    public static DiceSum parse(String typed) {
        Matcher form = FORM.matcher(Words.fold(typed).replace(" ", "").replace('−', '-'));
        int count = form.matches() ? Integer.parseInt(requireNonNullElse(form.group(1), "1")) : 0;
        int sides = count > 0 ? Integer.parseInt(form.group(2)) : 0;
        Refusal.unless(
                count <= MOST_DICE && sides >= 2 && sides <= MOST_SIDES,
                "faulty-dice",
                "'" + typed
                        + "' isn't a throw such as d6, 2d6+1 or d100. It may have up to 20 dice, with 2 to 1,000 sides.");
        return new DiceSum(count, Die.of(sides), Integer.parseInt(requireNonNullElse(form.group(3), "0")));
    }

    /** Always from the seed. */
    public int draw(Draft<?> draft, String purpose, Audience audience) {
        return plus
                + IntStream.range(0, count)
                        .map(each -> draft.draw(purpose, die, audience))
                        .sum();
    }
}
