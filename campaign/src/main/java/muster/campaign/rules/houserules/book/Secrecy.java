package muster.campaign.rules.houserules.book;

import java.util.Map;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

/** Who sees the rolls and the text of a rule, an action or a table, from the most seats to the fewest. */
public enum Secrecy {
    OPEN,
    /** The country concerned. */
    COUNTRY,
    UMPIRE;

    static final String DOC =
            "With `true`, its rolls and text are for the country concerned alone. With `\"umpire\"`, they are for nobody but him.";

    private static final Map<Scalar, Secrecy> SPELLINGS =
            Map.of(new Scalar(false), OPEN, new Scalar(true), COUNTRY, new Scalar("umpire"), UMPIRE);

    /** Any scalar can be sent, and is stored as it was sent, so the check must refuse the others. */
    public static boolean isSpelt(@Nullable Scalar secret) {
        return secret == null || SPELLINGS.containsKey(secret);
    }

    static Secrecy of(@Nullable Scalar secret) {
        return secret == null ? OPEN : SPELLINGS.getOrDefault(secret, COUNTRY);
    }

    public boolean hides() {
        return this != OPEN;
    }
}
