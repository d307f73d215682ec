package muster.game.form;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.jspecify.annotations.Nullable;

/**
 * Text that stays private when its game opens. An entry's hash covers only the salted hash, and the text lies
 * beside it. A game imported from a player's archive may lack the text.
 */
public record Sealed(
        @JsonProperty(KEY) String hash,
        @Nullable String salt,
        @Nullable String text) {
    public static final String KEY = "$sealed";

    /** For an action's example, which a client sees as plain text. */
    public static Sealed example(String text) {
        return new Sealed("", null, text);
    }
}
