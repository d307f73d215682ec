package muster.wire;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collection;
import muster.game.Faults;
import muster.game.Referee;
import muster.game.Refusal;

/** One pass over a body: what is wrong with it so far, and how it is to be read. */
final class Reading {
    static final int MOST_TEXT = 4_000;

    /** The id of the game that the body was sent to. */
    final String game;

    final Source source;

    /** The version of the rules whose defaults are filled in. */
    final int rules;

    final Faults malformed = new Faults();
    final Faults outOfRange = new Faults();

    enum Source {
        /** From a client. It is stored as sent, so its defaults are left out. */
        COMMAND,
        /** From a client, and stored with every default written in. */
        SETUP,
        /** A command in its stored form. The server's own may pass the limits, as when a hundred armies meet. */
        STORED
    }

    Reading(String game, Source source) {
        this(game, source, Referee.RULES_VERSION);
    }

    Reading(String game, Source source, int rules) {
        this.rules = rules;
        this.game = game;
        this.source = source;
    }

    boolean stored() {
        return source == Source.STORED;
    }

    JsonNode expected(String what, JsonNode found, String pointer) {
        malformed.add(pointer, field(pointer) + " must be " + what + ", not " + describe(found) + ".");
        return found;
    }

    void unknown(String noun, String name, Collection<String> known, String pointer) {
        String hint = Wire.hint(name, known);
        String all = known.size() > 1 && known.size() <= 12 ? " Known: " + String.join(", ", known) + "." : "";
        malformed.add(pointer, "There is no " + noun + " '" + clip(name) + "'." + hint + all);
    }

    static Refusal pastLimit(String pointer, String detail) {
        Faults faults = new Faults();
        faults.add(pointer, detail);
        return faults.refusal(Refusal.Ground.TOO_LARGE, "past-a-limit");
    }

    /** The last field of a pointer, for a sentence. */
    static String field(String pointer) {
        String name = pointer.replaceAll("(/\\d+)+$", "");
        String quoted = "'" + clip(name.substring(name.lastIndexOf('/') + 1)) + "'";
        return pointer.isEmpty() ? "The body" : name.equals(pointer) ? quoted : "Each item of " + quoted;
    }

    private static String describe(JsonNode json) {
        return json.isObject() ? "an object" : json.isArray() ? "a list" : clip(json.toString());
    }

    static String clip(String text) {
        return text.length() <= 60 ? text : text.substring(0, text.offsetByCodePoints(0, 30)) + "…";
    }
}
