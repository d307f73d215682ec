package muster.campaign.state.lists;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.result.ElementType;
import muster.campaign.state.lists.Token.Kind;
import muster.game.Refusal;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** One entry of a list, such as "4 x pikemen (4Pk)", and the elements that it stands for. */
final class ListEntry {
    /** Words that may stand beside a count or a type and change nothing. */
    static final Set<String> FILLERS = Set.of(
            "element",
            "elements",
            "base",
            "bases",
            "stand",
            "stands",
            "unit",
            "units",
            "of",
            "a",
            "an",
            "the",
            "x",
            "as",
            "either",
            "each",
            "fast",
            "solid",
            "only",
            "all",
            "is",
            "incl",
            "including",
            "inc");

    static final Set<String> CAMP = Set.of("camp", "camps", "baggage", "bua", "cf", "stronghold");
    private static final Set<String> CHANGES = Set.of(
            "swap",
            "replace",
            "replacing",
            "exchange",
            "substitute",
            "instead",
            "may",
            "can",
            "up",
            "optional",
            "optionally");
    private static final Pattern SEVERAL_TYPES =
            Pattern.compile("(?i)archer|chariot|light cav|slinger|javelin|infantry");

    static final int LEAST_YEAR = 100;
    private static final int LEAST_ARMY_POINTS = 12;

    private final String text;
    private final List<Token> tokens;
    private final Findings findings;
    private final List<Token> counts;

    ListEntry(String text, List<Token> tokens, Findings findings) {
        this.text = text;
        this.tokens = tokens;
        this.findings = findings;
        this.counts = counts(tokens);
    }

    /** A number alone in brackets, or one spelt out, is the count only if there is no other. */
    private static List<Token> counts(List<Token> tokens) {
        boolean titled = tokens.get(0).is(Kind.WORD, Kind.NAME)
                && tokens.stream().anyMatch(token -> token.is(Kind.WORD))
                && tokens.stream().noneMatch(token -> token.holds(Kind.CODE));
        List<Token> counts = IntStream.range(0, tokens.size())
                .filter(i -> !(titled && isYear(tokens.get(i))))
                .filter(i -> tokens.get(i).isCount()
                        && !(i > 0
                                && tokens.get(i).is(Kind.NUMBER)
                                && tokens.get(i - 1).is(Kind.TIMES)))
                .mapToObj(tokens::get)
                .toList();
        return !counts.isEmpty()
                ? counts
                : tokens.stream()
                        .flatMap(token -> isBracketedCount(token)
                                ? token.inside().stream().filter(Token::isCount)
                                : Stream.of(token).filter(word -> word.is(Kind.NUMBER_WORD)))
                        .toList();
    }

    static boolean isYear(Token token) {
        return token.is(Kind.NUMBER) && token.number() >= LEAST_YEAR;
    }

    private static boolean isBracketedCount(Token token) {
        return token.inside().stream().filter(Token::isCount).count() == 1
                && token.inside().stream()
                        .allMatch(inner -> inner.isCount()
                                || inner.isWordIn(FILLERS)
                                || inner.is(Kind.COMMA)
                                || (inner.is(Kind.GENERAL) && token.holds(Kind.TIMES_AFTER)));
    }

    static boolean countsFirst(List<Token> tokens) {
        return tokens.stream()
                .filter(token -> token.isCount() || token.holds(Kind.CODE, Kind.NAME))
                .findFirst()
                .filter(Token::isCount)
                .isPresent();
    }

    boolean countsFirst() {
        return countsFirst(tokens);
    }

    boolean isCounted() {
        return !counts.isEmpty();
    }

    @Nullable
    Token countToken() {
        return isCounted() ? counts.get(0) : null;
    }

    /** In the whole list, where a title would be. */
    boolean isFirst() {
        return IntStream.range(0, tokens.get(0).start()).allMatch(i -> Character.isWhitespace(text.charAt(i)));
    }

    /** Whether it follows straight on from a name at the end of the entry before. */
    boolean endsAName() {
        return findings.nameEnd > 0 && tokens.get(0).start() == findings.nameEnd + 1;
    }

    int count() {
        return isCounted() ? counts.get(0).number() : 1;
    }

    boolean marksGeneral() {
        return tokens.size() <= EntryScanner.FURTHEST
                && tokens.stream().anyMatch(token -> token.holds(Kind.GENERAL) && !isList(token));
    }

    /** "General:", with the element on the next line. */
    boolean isGeneralsLabel() {
        return tokens.size() == 2
                && tokens.get(0).is(Kind.GENERAL)
                && tokens.get(1).is(Kind.COLON);
    }

    String written() {
        return text.substring(
                tokens.get(0).start(), tokens.get(tokens.size() - 1).end());
    }

    /** Its elements with nothing noted, and none if it can't be read. */
    List<ListItem> trial() {
        try {
            return new ListEntry(text, tokens, new Findings()).items();
        } catch (Refusal unread) {
            return List.of();
        }
    }

    List<ListItem> items() {
        if (tokens.size() > EntryScanner.FURTHEST
                && tokens.stream().anyMatch(token -> token.isCount() || token.holds(Kind.CODE, Kind.NAME))) {
            throw unclear("is too long for one entry. Put commas between the entries.");
        }
        if (counts.size() > 1 && counts.get(0).isCount()) {
            throw unclear("has two counts. Write it like '2 x 4Bd'.");
        }
        List<Token> lists = Frozen.without(tokens, token -> !isList(token));
        Optional<Token> type = new EntryType(this, Frozen.without(withoutLabel(), this::isList), findings).find();
        if (type.isEmpty() && lists.isEmpty()) {
            new UntypedEntry(this, tokens, findings).passOver();
            return List.of();
        }
        if (tokens.stream().anyMatch(token -> token.is(Kind.NO_COUNT))) {
            throw unclear("needs one whole number as its count.");
        }
        if (tokens.stream().anyMatch(token -> isYear(token) && !counts.contains(token))) {
            findings.doubts.add(unclear("has a number that is too large for a count."));
        }
        if (tokens.stream().anyMatch(token -> token.isWordIn(CHANGES))) {
            findings.doubts.add(unclear("offers a change. Write it as a choice, such as '2xSp or 2xPs'."));
        }
        tokens.stream()
                .filter(token -> token.is(Kind.BRACKETS) && !isList(token))
                .forEach(this::checkRemark);
        List<ListItem> items =
                new ArrayList<>(lists.isEmpty() ? List.of(item(type.orElseThrow())) : bracketed(lists, type));
        if (marksGeneral() && !items.isEmpty()) {
            items.set(0, items.get(0).commanding());
        }
        return items;
    }

    /** In "Cavalry: 2 x Knights" the type is what follows the count. */
    private List<Token> withoutLabel() {
        int count = isCounted() ? tokens.indexOf(counts.get(0)) : -1;
        boolean labelled = count > 0
                && tokens.subList(count, tokens.size()).stream()
                        .anyMatch(token -> token.holds(Kind.CODE)
                                || token.is(Kind.NAME)
                                || (token.is(Kind.WORD)
                                        && !token.isWordIn(FILLERS)
                                        && !counts.get(0).is(Kind.TIMES_AFTER)));
        return labelled && tokens.subList(0, count).stream().noneMatch(token -> token.holds(Kind.CODE))
                ? tokens.subList(count, tokens.size())
                : tokens;
    }

    /** Brackets that hold entries of their own, and not just this one's type or a remark. */
    private boolean isList(Token token) {
        List<Token> inside = token.inside();
        if (!token.is(Kind.BRACKETS)
                || !token.holds(Kind.CODE, Kind.NAME)
                || inside.get(0).is(Kind.OR)) {
            return false;
        }
        if (tokens.stream()
                        .allMatch(other ->
                                other.is(Kind.BRACKETS, Kind.TIMES, Kind.TIMES_AFTER) || other.isWordIn(FILLERS))
                && token.equals(tokens.stream()
                        .filter(other -> other.holds(Kind.CODE, Kind.NAME))
                        .findFirst()
                        .orElseThrow())
                && inside.stream().anyMatch(inner -> inner.is(Kind.PLUS, Kind.COMMA, Kind.LINE))
                && (!isCounted() || inside.stream().anyMatch(inner -> inner.is(Kind.PLUS)))) {
            return true;
        }
        // The 4 of "3 x spearmen (4 Sp)" is the figures on the base.
        boolean figures = isCounted()
                && !token.holds(Kind.TIMES, Kind.TIMES_AFTER)
                && inside.stream().noneMatch(inner -> inner.is(Kind.PLUS, Kind.COMMA))
                && IntStream.range(0, inside.size())
                        .allMatch(i -> !inside.get(i).is(Kind.NUMBER)
                                || (i + 1 < inside.size()
                                        && inside.get(i + 1).isType()
                                        && inside.get(i).number() < 10));
        return token.holds(Kind.TIMES, Kind.TIMES_AFTER, Kind.NUMBER) && !figures;
    }

    /** The list in brackets is the whole entry, or is multiplied by its count, or spells that count out. */
    private List<ListItem> bracketed(List<Token> lists, Optional<Token> type) {
        List<ListItem> inner = lists.stream()
                .flatMap(list -> new ListParser(text, list.inside(), findings).list().stream())
                .toList();
        long size = ListItem.elements(inner);
        boolean coded = type.filter(token -> token.is(Kind.CODE)).isPresent();
        boolean alike = type.isPresent()
                && inner.stream().allMatch(item -> item.type() == type.get().type());
        if (isCounted() && alike && size <= count()) {
            ListItem item = item(type.orElseThrow());
            return List.of(inner.stream().anyMatch(ListItem::general) ? item.commanding() : item);
        }
        if (isCounted() ? size == count() && !coded : !coded || alike) {
            return inner;
        }
        if (type.isEmpty()
                && !counts.get(0).is(Kind.NUMBER)
                && tokens.stream().noneMatch(token -> token.is(Kind.WORD))) {
            return inner.stream().map(item -> item.times(count())).toList();
        }
        throw unclear(
                "has one thing outside its brackets, and another within them. Give each type an entry of its own.");
    }

    /** Counts in a remark must add up to the entry's, as in "4x4Bd (2 hastati, 2 principes)". */
    private void checkRemark(Token remark) {
        List<Token> inside = remark.inside();
        if (inside.isEmpty() || counts.stream().anyMatch(inside::contains)) {
            return;
        }
        String words = text.substring(remark.start(), remark.end());
        List<Token> numbers = Frozen.without(inside, token -> !token.isCount() || token.number() >= LEAST_YEAR);
        if (inside.get(0).is(Kind.OR) && remark.holds(Kind.CODE, Kind.NAME)) {
            findings.note("Of a choice, the first was taken, and not " + words + ".");
        } else if (!numbers.isEmpty() && !remark.holds(Kind.CODE, Kind.NAME, Kind.GENERAL)) {
            long sum = numbers.stream().mapToLong(Token::number).sum();
            boolean more = inside.get(0).is(Kind.PLUS)
                    || (inside.get(0).isCount()
                            && inside.stream().anyMatch(token -> token.is(Kind.WORD))
                            && sum != count());
            if (more) {
                findings.doubts.add(Findings.unclear(words, "has a count, and names no known element type."));
            }
            findings.passOver(words);
        }
    }

    private ListItem item(Token named) {
        ElementType type = requireNonNull(named.type());
        Token last = tokens.get(tokens.size() - 1);
        findings.nameEnd = isCounted() && countsFirst() && last.is(Kind.WORD) ? last.end() : 0;
        if (findings.numberedTitle != null && isCounted() && !countsFirst()) {
            throw findings.numberedTitle;
        }
        int figures = named.is(Kind.CODE) && !isCounted() ? named.number() : 0;
        if (figures >= 10) {
            findings.note("No base has " + figures + " figures, so '" + figures + type.code() + "' was read as "
                    + figures + " elements.");
            return new ListItem(type, figures, false, EntryPoints.each(this, type, figures, findings), 0, false);
        }
        if (type.fantasy()
                && isCounted()
                && !countsFirst()
                && counts.get(0).is(Kind.NUMBER)
                && count() == type.points()
                && count() > 1
                && EntryPoints.each(this, type, count(), findings) == 0) {
            findings.doubts.add(unclear("could give a count or points. Write it like '2 x Riders @ 2AP'."));
        }
        boolean bare = !isCounted()
                && figures == 0
                && !marksGeneral()
                && all(Kind.POINTS).isEmpty()
                && (named.is(Kind.NAME)
                        || tokens.stream().filter(token -> token.is(Kind.WORD)).count() > 2);
        return new ListItem(
                type,
                count(),
                false,
                EntryPoints.each(this, type, count(), findings),
                tokens.contains(named) ? figures : 0,
                bare);
    }

    List<Token> all(Kind kind) {
        return tokens.stream()
                .flatMap(token -> Stream.concat(Stream.of(token), token.inside().stream()))
                .filter(token -> token.is(kind))
                .toList();
    }

    /** A camp is whatever has that word last, or first before a colon. */
    boolean isCamp() {
        List<Token> words = tokens.stream()
                .takeWhile(token -> !token.is(Kind.COLON))
                .filter(token -> token.is(Kind.WORD, Kind.NAME))
                .filter(token -> !token.isWordIn(FILLERS) && !token.folded().matches("followers?|optional"))
                .toList();
        return words.isEmpty()
                ? tokens.stream().anyMatch(token -> token.folded().equals("followers"))
                : words.get(words.size() - 1).isWordIn(CAMP);
    }

    /** Those of an element, and not of the army in a title. */
    boolean hasPoints() {
        return all(Kind.POINTS).stream().anyMatch(points -> points.number() < LEAST_ARMY_POINTS);
    }

    Refusal unknown() {
        List<Token> words =
                Frozen.without(tokens, token -> !token.is(Kind.WORD, Kind.NAME, Kind.CODE) || token.isWordIn(FILLERS));
        return words.isEmpty()
                ? Refusal.of(
                        "unknown-element",
                        Findings.quoted(written()) + " names no element type. Write it like '4 x Bd'." + lostColumns())
                : unknown(text.substring(
                        words.get(0).start(), words.get(words.size() - 1).end()));
    }

    Refusal unknown(String words) {
        String where = words.equals(written()) ? "" : ", in " + Findings.quoted(written());
        return Refusal.of(
                "unknown-element",
                Findings.quoted(words) + " is no known element type" + where + "." + lostColumns()
                        + (SEVERAL_TYPES.matcher(words).find()
                                ? " It could be one of several, so add the code, as in '2 x archers (Ps)'."
                                : "")
                        + " The types are " + TypeNames.known() + ".");
    }

    private String lostColumns() {
        return tokens.size() > 1 && tokens.get(tokens.size() - 1).is(Kind.NUMBER)
                ? " If this was a table, it has lost its columns: put each count beside its type."
                : "";
    }

    Refusal unclear(String why) {
        return Findings.unclear(written(), why);
    }
}
