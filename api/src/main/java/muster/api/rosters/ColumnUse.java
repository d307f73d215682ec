package muster.api.rosters;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.game.form.Words;

/** What a roster's column is taken as, and the headings that say so. */
enum ColumnUse {
    ID("id"),
    NAME("name, unit name, unit, title, regiment, battalion, designation, formation, troops, troop, description"),
    ARM("arm, arms, type, unit type, troop type, element type, branch, class, category, kind, role, element"),
    SIZE("size"),
    STRENGTH(
            "strength, str, strength points, sp, men, soldiers, effectives, manpower, troops, size, figures, figs, models, miniatures, steps, hits, bases, stands"),
    QUANTITY("quantity, qty, copies, count, number, amount, units, elements"),
    ZONE("zone, wing, flank, position"),
    POINTS("points, pts, cost, ap, points each, points cost, points value, point cost"),
    TRAIT(""),
    IGNORED("");

    /** "No. of men" and "Strength (men)" say no more than "men" and "strength". */
    private static final Pattern PADDING =
            Pattern.compile("\\([^()]*+\\)|^(?:(?:no|nr|number|#)\\W*+of|#|total|starting|initial|current)(?!\\p{L})");

    @SuppressWarnings("ImmutableEnumChecker") // List.of makes it.
    private final List<String> headings;

    ColumnUse(String headings) {
        this.headings = headings.isEmpty() ? List.of() : List.of(headings.split(", ", -1));
    }

    static List<String> words() {
        return Stream.of(values()).map(Words::of).toList();
    }

    static ColumnUse of(String word) {
        return valueOf(word.toUpperCase(Locale.ROOT));
    }

    /** From 0 for its own word to more for less likely ones, and -1 for a heading that isn't one of its. */
    int rank(String heading) {
        String folded = Words.fold(heading);
        int exact = headings.indexOf(folded);
        if (exact >= 0 || heading.length() > 100) {
            return exact < 0 ? -1 : 2 * exact;
        }
        int padded = headings.indexOf(PADDING.matcher(folded)
                .replaceAll("")
                .replaceAll("\\P{L}++", " ")
                .strip()
                .replaceFirst("^unit (?=strength|size)", ""));
        return padded < 0 ? -1 : 2 * padded + 1;
    }

    boolean heads(List<String> cells) {
        return cells.stream().anyMatch(cell -> rank(cell) >= 0);
    }

    /** Whether several columns may have it. */
    boolean shared() {
        return headings.isEmpty();
    }
}
