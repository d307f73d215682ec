package muster.game;

import static java.util.Objects.requireNonNullElse;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.game.form.Words;

/**
 * Dice that are thrown together: added up, as in {@code 2d6+1}, or read as digits, as in {@code D66}.
 *
 * @param digits whether the first die gives the highest digit, and so on
 */
public record DiceSum(int count, Die die, int plus, boolean digits) {
    private static final int MOST_DICE = 20;
    private static final int MOST_SIDES = 1_000;

    /** Spaces may stand between the parts, and never within a number. */
    private static final Pattern FORM = Pattern.compile(
            "(?<count>[1-9]\\d?)? *d *(?:(?<sides>[1-9]\\d{0,3})|\\((?<exactly>[1-9]\\d{0,3})\\)|%)(?: *(?<sign>[+-]) *(?<plus>\\d{1,4}))?");

    private static final Pattern FORMER_FORM = Pattern.compile("(\\d{1,2})?d(\\d{1,4})([+-]\\d{1,4})?");

    private static final Pattern SIXES = Pattern.compile("6{2,4}");

    /** Some games mean one die by these, and others a die for each digit. */
    private static final Pattern UNCLEAR = Pattern.compile("([348])\\1{1,2}|36|46|63|68");

    public DiceSum(int count, Die die, int plus) {
        this(count, die, plus, false);
    }

    /** @param uses the corrections of the rules that hold, such as {@code draft::uses} */
    public static DiceSum parse(String typed, Predicate<RuleChange> uses) {
        String text = Words.fold(typed).replace('−', '-');
        if (!uses.test(RuleChange.THROWS_ARE_NEVER_GUESSED)) {
            return formerly(text.replace(" ", ""), typed);
        }
        Matcher form = FORM.matcher(text);
        require(form.matches(), typed);
        int count = Integer.parseInt(requireNonNullElse(form.group("count"), "1"));
        int plus = form.group("sign") == null ? 0 : Integer.parseInt(form.group("sign") + form.group("plus"));
        String sides = form.group("sides");
        if (sides == null) {
            return added(count, Integer.parseInt(requireNonNullElse(form.group("exactly"), "100")), plus, typed);
        }
        String oneDie = " For a die of " + sides + " sides, write d(" + sides + ").";
        Refusal.unless(
                !UNCLEAR.matcher(sides).matches(),
                "faulty-dice",
                "'" + typed + "' could be one die, or a die for each digit." + oneDie
                        + " For digits, roll each die by itself.");
        if (!SIXES.matcher(sides).matches()) {
            return added(count, Integer.parseInt(sides), plus, typed);
        }
        Refusal.unless(
                count == 1 && plus == 0,
                "faulty-dice",
                "'" + typed + "' isn't plainly one throw. D" + sides
                        + " has a d6 for each digit, and takes no count and nothing added."
                        + (sides.length() < 4 ? oneDie : ""));
        return new DiceSum(sides.length(), Die.D6, 0, true);
    }

    /** The same throw, for one whose sides were worked out and so can't mean digits. */
    public static String withSidesMeant(String typed) {
        Matcher form = FORM.matcher(Words.fold(typed).replace('−', '-'));
        String sides = form.matches() ? requireNonNullElse(form.group("sides"), "") : "";
        return SIXES.matcher(sides).matches() || UNCLEAR.matcher(sides).matches()
                ? new StringBuilder(form.group())
                        .insert(form.end("sides"), ')')
                        .insert(form.start("sides"), '(')
                        .toString()
                : typed;
    }

    private static DiceSum formerly(String text, String typed) {
        Matcher form = FORMER_FORM.matcher(text);
        require(form.matches(), typed);
        return added(
                Integer.parseInt(requireNonNullElse(form.group(1), "1")),
                Integer.parseInt(form.group(2)),
                Integer.parseInt(requireNonNullElse(form.group(3), "0")),
                typed);
    }

    private static DiceSum added(int count, int sides, int plus, String typed) {
        require(count >= 1 && count <= MOST_DICE && sides >= 2 && sides <= MOST_SIDES, typed);
        return new DiceSum(count, Die.of(sides), plus);
    }

    /** A rule that failed stores these words, so they must stay as they are. */
    private static void require(boolean sound, String typed) {
        Refusal.unless(
                sound,
                "faulty-dice",
                "'" + typed
                        + "' isn't a throw such as d6, 2d6+1 or d100. It may have up to 20 dice, with 2 to 1,000 sides.");
    }

    /** Always from the seed. */
    public int draw(Draft<?> draft, String purpose, Audience audience, Subject... about) {
        int total = 0;
        for (int i = 0; i < count; i++) {
            total = (digits ? 10 * total : total) + draft.draw(purpose, die, audience, about);
        }
        return total + plus;
    }
}
