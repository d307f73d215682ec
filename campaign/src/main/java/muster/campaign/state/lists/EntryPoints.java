package muster.campaign.state.lists;

import java.util.List;
import muster.battle.result.ElementType;
import muster.campaign.state.lists.Token.Kind;

/** The points that an entry gives, or 0 if it gives none. */
final class EntryPoints {
    private EntryPoints() {}

    /** For each element. A lone figure is for all of them, unless it has "each", is the book's cost, or has an @. */
    static int each(ListEntry entry, ElementType type, int count, Findings findings) {
        List<Token> given = entry.all(Kind.POINTS);
        if (given.isEmpty() || count == 0) {
            return 0;
        }
        Token first = given.get(0);
        int figure = first.number();
        List<Token> sums = entry.all(Kind.POINTS_IN_ALL);
        Token sum = sums.isEmpty() ? given.get(given.size() - 1) : sums.get(0);
        if (!sum.equals(first)) {
            if ((long) figure * count != sum.number()) {
                throw entry.unclear("doesn't add up: " + count + " at " + figure + " points come to "
                        + (long) figure * count + ".");
            }
            return figure;
        }
        if (first.folded().matches(".*(each|ea)")) {
            return figure;
        }
        if (figure == type.points() || figure == (long) type.points() * count) {
            return type.points();
        }
        if (!entry.isCounted() && type.points() > 0 && figure >= 2 * type.points()) {
            throw entry.unclear("has the points of several elements, and no count.");
        }
        if (first.word().startsWith("@")) {
            return figure;
        }
        if (figure % count != 0) {
            findings.note("The points in " + Findings.quoted(entry.written())
                    + " can't be shared evenly, and were passed over.");
            return 0;
        }
        return figure / count;
    }
}
