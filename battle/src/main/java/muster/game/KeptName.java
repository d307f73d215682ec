package muster.game;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A name that comes from an entry's number, such as a new army's id. Later commands use it, so a rerun gives it as it was
 * the first time.
 *
 * @param what the thing that is named, in words that don't depend on any entry's number
 * @param fresh the name that it would get in this entry
 */
public record KeptName(When round, String what, String fresh) implements OutsideFact {
    public static final String SUBJECT = "kept-name";

    private static final Pattern FORM = Pattern.compile("[1-9][0-9]{0,8}(-[1-9][0-9]{0,5})?");

    /** From a recorded fact's {@code given}. */
    public static String whatIn(String given) {
        return given.substring(given.indexOf(' ') + 1);
    }

    /** Whether it is an entry's number alone, and not a battle's key. */
    public boolean isNumber() {
        return !fresh.contains("-");
    }

    @Override
    public String subject() {
        return SUBJECT;
    }

    @Override
    public String given() {
        return fresh + " " + what;
    }

    @Override
    public String lookUp() {
        return given();
    }

    /** It is the fresh one, or one of its form from an earlier entry. */
    @Override
    public boolean plausible(@Nullable String answer) {
        return answer != null
                && (answer.equals(given())
                        || (FORM.matcher(answer).matches()
                                && answer.contains("-") != isNumber()
                                && entryIn(answer) < entryIn(fresh)));
    }

    private static int entryIn(String name) {
        return Integer.parseInt(name.split("-", -1)[0]);
    }
}
