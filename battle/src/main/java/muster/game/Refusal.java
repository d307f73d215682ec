package muster.game;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** Why a request was not accepted, in the game's terms. Nothing is stored. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public enum Ground {
        MALFORMED,
        UNKNOWN_TOKEN,
        NOT_YOURS,
        NOT_FOUND,
        CONFLICT,
        GONE,
        MOVED_ON,
        TOO_LARGE,
        TOO_FAST,
        TOO_SLOW,
        AGAINST_THE_RULES
    }

    @Doc("One fault in a request's body.")
    public record Fault(
            @Doc("Where it is, as a JSON pointer.") String pointer, String detail) {}

    /**
     * The throw that a game of table dice waits for.
     *
     * @param oneByOne whether each die is for something else, so that the label is only the next one's
     */
    public record Throw(String purpose, Die die, int count, String label, boolean oneByOne) {}

    private final Ground ground;
    private final String code;
    private final transient List<Fault> faults;
    private final transient @Nullable Throw needed;

    public Refusal(Ground ground, String code, String detail) {
        this(ground, code, detail, List.of(), null);
    }

    Refusal(Ground ground, String code, String detail, List<Fault> faults, @Nullable Throw needed) {
        // Listing actions asks the rules many questions, so a refusal must be cheap: no stack trace.
        super(detail, null, false, false);
        this.ground = ground;
        this.code = code;
        this.faults = faults;
        this.needed = needed;
    }

    /** Against the rules. */
    public static Refusal of(String code, String detail) {
        return new Refusal(Ground.AGAINST_THE_RULES, code, detail);
    }

    public static Refusal notYours(String detail) {
        return new Refusal(Ground.NOT_YOURS, "not-yours", detail);
    }

    public static Refusal pastALimit(String limit) {
        return new Refusal(Ground.TOO_LARGE, "past-a-limit", limit);
    }

    public static Refusal badParameter(String detail) {
        return new Refusal(Ground.MALFORMED, "bad-parameter", detail);
    }

    public static void unlessWithin(boolean within, String limit) {
        if (!within) {
            throw pastALimit(limit);
        }
    }

    public static void unless(boolean allowed, String code, String detail) {
        if (!allowed) {
            throw of(code, detail);
        }
    }

    /** Runs a command's own check to learn whether to offer it, so that the two can't drift apart. */
    public static boolean passes(Runnable check) {
        try {
            check.run();
            return true;
        } catch (Refusal refused) {
            return false;
        }
    }

    /** The items that pass such a check. */
    public static <T> List<T> passing(List<T> items, Consumer<T> check) {
        return Frozen.without(items, item -> !passes(() -> check.accept(item)));
    }

    /** The same, as the fault of one part of a body. One that asks for dice keeps its code, by which clients know it. */
    public Refusal at(String pointer, String otherCode) {
        return new Refusal(
                Ground.AGAINST_THE_RULES,
                needed == null ? otherCode : code,
                detail(),
                List.of(new Fault(pointer, detail())),
                needed);
    }

    /** The same in other words. */
    public Refusal saying(String words) {
        return new Refusal(
                ground,
                code,
                words,
                faults.stream().map(fault -> new Fault(fault.pointer(), words)).toList(),
                needed);
    }

    public Ground ground() {
        return ground;
    }

    public String code() {
        return code;
    }

    public String detail() {
        return requireNonNull(getMessage());
    }

    public List<Fault> faults() {
        return faults;
    }

    public @Nullable Throw needed() {
        return needed;
    }
}
