package muster.campaign.state.lists;

import java.util.List;
import java.util.Set;
import muster.campaign.state.lists.Token.Kind;

/** An entry that names no type. It is passed over if it is a title, a camp or a total, and refused if it counts anything else. */
final class UntypedEntry {
    private static final Set<String> TOTAL = Set.of("total", "totals", "subtotal", "totalling");
    private static final Set<String> ELEMENTS = Set.of("element", "elements", "bases", "stands");

    /** "1066 Normans" is a title, and "300 Spartans" a count. */
    private static final int LEAST_LEADING_YEAR = 1_000;

    private final ListEntry entry;
    private final List<Token> tokens;
    private final Findings findings;

    UntypedEntry(ListEntry entry, List<Token> tokens, Findings findings) {
        this.entry = entry;
        this.tokens = tokens;
        this.findings = findings;
    }

    void passOver() {
        boolean total = tokens.stream().anyMatch(token -> token.isWordIn(TOTAL));
        boolean worded = tokens.stream().anyMatch(token -> token.is(Kind.WORD, Kind.NAME, Kind.CODE));
        Token count = entry.countToken();
        if (total) {
            findings.ownTotal = count == null ? 0 : count.number();
        } else if (!entry.isCamp() && count == null) {
            checkUncounted(worded);
        } else if (!entry.isCamp() && count != null) {
            checkCounted(count, worded);
        }
        if (worded) {
            findings.passOver(entry.written());
        }
    }

    private void checkCounted(Token count, boolean worded) {
        boolean leads = count.equals(tokens.get(0));
        if (count.is(Kind.NUMBER_WORD)) {
            // It may be a title, such as "Three Kingdoms Chinese".
            if (leads && !entry.isFirst()) {
                findings.doubts.add(entry.unknown());
            }
        } else if (!count.is(Kind.NUMBER)) {
            throw entry.unknown();
        } else if (countsOnlyElements(count)) {
            findings.totals.put(count.number(), entry.unknown());
        } else if (!worded && (count.number() == ParsedList.ELEMENTS || entry.endsAName())) {
            // The total, or the end of a name as in "4x4Bd Legio 1".
            findings.doubts.add(entry.unknown());
        } else if (entry.isFirst()
                && tokens.get(0).is(Kind.WORD)
                && count.end() >= tokens.get(tokens.size() - 1).start()) {
            findings.numberedTitle = entry.unknown();
            findings.doubts.add(entry.unknown());
        } else if (count.number() < (leads && worded ? LEAST_LEADING_YEAR : ListEntry.LEAST_YEAR)) {
            throw entry.unknown();
        }
    }

    /** "12 elements", but not "3 elements of slingers". */
    private boolean countsOnlyElements(Token count) {
        List<Token> words = entry.all(Kind.WORD);
        return words.stream().anyMatch(word -> word.isWordIn(ELEMENTS))
                && words.stream()
                        .noneMatch(word ->
                                word.start() > count.start() && word.folded().equals("of"));
    }

    private void checkUncounted(boolean worded) {
        if (tokens.get(0).is(Kind.NO_COUNT)) {
            throw entry.unclear("needs one whole number as its count.");
        }

        boolean counted =
                tokens.stream().anyMatch(token -> token.is(Kind.BRACKETS) && token.holds(Kind.TIMES, Kind.TIMES_AFTER));
        if ((worded && entry.hasPoints()) || counted) {
            throw entry.unknown();
        }
        boolean numbered = !entry.isFirst() && tokens.stream().anyMatch(ListEntry::isYear);
        if (numbered || !entry.all(Kind.FIGURES).isEmpty() || (entry.marksGeneral() && !worded)) {
            findings.doubts.add(entry.unknown());
        }
    }
}
