package muster.campaign.state.lists;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import muster.campaign.state.lists.Token.Kind;
import muster.game.form.Frozen;

/** Finds where an entry ends, since players often leave the commas out: "1 Kn (Gen) 2 Cv", "Cv x2 Bd x6", "3Cv 4Bd". */
final class EntryScanner {
    /** Keeps the work in step with the list's length. */
    static final int FURTHEST = 60;

    private final List<Token> tokens;

    /** The tokens of runs like "Kn 1 LH 1 Pk 4", in which each number belongs to the type before it. */
    private final BitSet countsFollow = new BitSet();

    EntryScanner(List<Token> tokens) {
        this.tokens = tokens;
        for (int from = 0, to = 0; from < tokens.size(); from = ++to) {
            while (to < tokens.size() && !tokens.get(to).is(Kind.COMMA, Kind.LINE, Kind.PLUS)) {
                to++;
            }
            List<Token> run = Frozen.without(tokens.subList(from, to), token -> !token.isCount() && !token.isType());
            if (run.size() > 1
                    && run.get(0).isType()
                    && run.get(run.size() - 1).is(Kind.NUMBER)
                    && isLast(tokens.subList(from, to).lastIndexOf(run.get(run.size() - 1)) + from)) {
                countsFollow.set(from, to);
            }
        }
    }

    /** The index after the last token of the entry that starts here. */
    int end(int start) {
        int end = start + 1;
        while (end < tokens.size()
                && (end - start < FURTHEST
                        ? goesOn(tokens.subList(start, end), end)
                        : !tokens.get(end).endsAnEntry())) {
            end++;
        }
        return end;
    }

    private boolean goesOn(List<Token> entry, int index) {
        Token next = tokens.get(index);
        boolean counted = entry.stream().anyMatch(Token::isCount);
        boolean coded = entry.stream().anyMatch(token -> token.holds(Kind.CODE));
        boolean named = entry.stream().anyMatch(token -> token.holds(Kind.NAME));
        boolean countedAfter = counted && !ListEntry.countsFirst(entry);
        return switch (next.kind()) {
            case LINE -> false;
            case COMMA -> counted && !coded && !named && namesGoOn(index);

            case OR, PLUS -> !coded && !countComesNext(index + 1) && joinsNames(index, named);
            case TIMES_AFTER -> !counted || !entry.get(0).is(Kind.TIMES_AFTER);
            case TIMES, NUMBER -> counted ? isFigures(entry, next) : takesCount(entry, index, coded, named);
            case NUMBER_WORD -> !(coded || named) || ahead(index + 1).noneMatch(Token::isType);
            case CODE -> !coded || isSameElement(entry, next, counted);
            case NAME -> !(countedAfter && (coded || named) && countFollows(index));
            case GENERAL ->
                !(coded || named)
                        || index + 1 == tokens.size()
                        || !tokens.get(index + 1).is(Kind.COLON);
            default -> true;
        };
    }

    /** The "or" of "2 x archers or slingers (Ps)", between two names for one type. */
    private boolean joinsNames(int index, boolean named) {
        if (ahead(index + 1)
                .anyMatch(token -> token.is(Kind.BRACKETS) && token.holds(Kind.CODE) && !token.holds(Kind.TIMES))) {
            return true;
        }
        return !named
                && (tokens.get(index).is(Kind.OR)
                        || ahead(index + 1).noneMatch(token -> token.holds(Kind.CODE, Kind.NAME)));
    }

    /** The 3 of "2 x 3 Wb". */
    private static boolean isFigures(List<Token> entry, Token next) {
        return next.is(Kind.NUMBER) && entry.get(entry.size() - 1).is(Kind.TIMES);
    }

    private boolean takesCount(List<Token> entry, int index, boolean coded, boolean named) {
        if (entry.stream()
                .anyMatch(token ->
                        token.is(Kind.POINTS, Kind.NUMBER_WORD) || token.holds(Kind.TIMES, Kind.TIMES_AFTER))) {
            return false;
        }
        if (isLast(index) || (countsFollow.get(index) && tokens.get(index).is(Kind.NUMBER))) {
            return true;
        }
        // What came before is then a label, as in "Spearmen 4x4Sp" or "Cavalry: 2 x Knights".
        boolean label = entry.get(entry.size() - 1).is(Kind.COLON)
                || ahead(index + 1).anyMatch(token -> token.holds(Kind.CODE));
        return !coded && (!named || label);
    }

    /** Whether nothing follows this number that it could be the count of. */
    private boolean isLast(int index) {
        return ahead(index + 1)
                        .noneMatch(token -> token.holds(Kind.CODE)
                                || token.is(Kind.NAME)
                                || (token.is(Kind.WORD) && !token.isWordIn(ListEntry.FILLERS)))
                && !countComesNext(index + 1);
    }

    /** "El Cid's 3Kn" and "2 x Cv 3Cv" are each one entry. */
    private static boolean isSameElement(List<Token> entry, Token code, boolean counted) {
        List<Token> codes = Frozen.without(entry, token -> !token.holds(Kind.CODE));
        Token last = entry.get(entry.size() - 1);
        return (last.is(Kind.WORD, Kind.NAME)
                        && (code.isAlsoAWord() || codes.stream().allMatch(Token::isAlsoAWord)))
                || (counted
                        && ListEntry.countsFirst(entry)
                        && code.number() > 0
                        && codes.stream().allMatch(token -> token.number() == 0 && token.type() == code.type()));
    }

    /** The comma of "2 x archers, slingers or javelinmen (Ps)". */
    private boolean namesGoOn(int index) {
        return tokens.subList(index, Math.min(tokens.size(), index + FURTHEST)).stream()
                .dropWhile(token -> token.is(Kind.WORD, Kind.COMMA))
                .findFirst()
                .filter(token -> token.is(Kind.OR))
                .isPresent();
    }

    private boolean countComesNext(int index) {
        return index < tokens.size()
                && (tokens.get(index).isCount() || tokens.get(index).is(Kind.NUMBER_WORD));
    }

    private boolean countFollows(int index) {
        int next = index + (int) ahead(index).count();
        return countComesNext(next) && (tokens.get(next).is(Kind.TIMES_AFTER) || countsFollow.get(next));
    }

    /** The tokens from here up to the next count or separator. */
    private Stream<Token> ahead(int index) {
        return tokens.subList(index, Math.min(tokens.size(), index + FURTHEST)).stream()
                .takeWhile(token -> !token.endsAnEntry() && !token.isCount());
    }
}
