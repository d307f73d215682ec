package muster.campaign.state.lists;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import muster.battle.Arm;
import muster.battle.result.ElementType;
import muster.campaign.state.lists.Token.Kind;
import muster.game.form.Frozen;

/** Settles which type an entry means. A code outranks a name, so "2 x Gallic spearmen (4Wb)" are warband. */
final class EntryType {
    /** Before a name they make other troops of it: light cavalry may be LH, and dismounted knights Bd. */
    private static final Set<String> QUALIFIERS = Set.of(
            "light",
            "heavy",
            "horse",
            "mounted",
            "dismounted",
            "foot",
            "skirmishing",
            "chariot",
            "scythed",
            "flying",
            "aerial",
            "winged",
            "water",
            "not",
            "no",
            "without");

    private static final Set<String> STILL_BOWS = Set.of("light", "heavy", "foot");
    private static final Set<String> MOUNTED = Set.of("mtd", "mounted", "on", "riding");

    /** Names that describe troops as often as they class them. */
    private static final Pattern DESCRIPTIVE = Pattern.compile(".*m[ae]n|camels?|skirmishers?|auxiliar.*");

    private final ListEntry entry;
    private final List<Token> tokens;
    private final Findings findings;

    EntryType(ListEntry entry, List<Token> tokens, Findings findings) {
        this.entry = entry;
        this.tokens = tokens;
        this.findings = findings;
    }

    Optional<Token> find() {
        List<Token> codes =
                new ArrayList<>(Frozen.without(tokens, token -> !token.is(Kind.CODE) || token.isAlsoAWord()));
        List<Token> names = new ArrayList<>();
        for (Token brackets : Frozen.without(
                tokens,
                token -> token.inside().isEmpty() || token.inside().get(0).is(Kind.OR))) {
            firstOption(brackets).forEach(token -> (token.is(Kind.CODE) ? codes : names).add(token));
        }
        boolean mounted = Token.flat(tokens).anyMatch(token -> token.isWordIn(MOUNTED));
        if (mounted && codes.stream().anyMatch(EntryType::isFoot)) {
            codes.removeIf(code -> code.type() != null && !isFoot(code));
        }
        if (codes.isEmpty() && (isSurelyAnEntry() || isBare(tokens))) {
            tokens.stream().filter(Token::isAlsoAWord).forEach(codes::add);
        }
        for (Token code : codes) {
            if (code.type() == null) {
                throw entry.unknown(code.word());
            }
        }
        return !codes.isEmpty() ? Optional.of(only(codes)) : entry.isCamp() ? Optional.empty() : named(names, mounted);
    }

    /** The types that brackets give, up to their first "or". A name counts only if it stands alone. */
    private List<Token> firstOption(Token brackets) {
        List<Token> types = new ArrayList<>();
        List<Token> part = new ArrayList<>();
        List<Token> inside = Token.flat(brackets.inside()).toList();
        for (int i = 0; i <= inside.size(); i++) {
            if (i < inside.size()
                    && !inside.get(i).endsAnEntry()
                    && !inside.get(i).is(Kind.COLON)) {
                part.add(inside.get(i));
                continue;
            }
            boolean bare = isBare(part);
            part.stream()
                    .filter(token -> token.isType() && (bare || (token.is(Kind.CODE) && !token.isAlsoAWord())))
                    .forEach(types::add);
            part.clear();
            if (i < inside.size() && inside.get(i).is(Kind.OR) && !types.isEmpty()) {
                if (inside.subList(i, inside.size()).stream().anyMatch(Token::isType)
                        && types.get(0).type() != null) {
                    findings.note("Of a choice, the first was taken: "
                            + requireNonNull(types.get(0).type()).code() + ".");
                }
                break;
            }
        }
        return types;
    }

    private Optional<Token> named(List<Token> bracketed, boolean mounted) {
        List<Token> outer = Frozen.without(tokens, token -> !token.is(Kind.NAME));
        boolean bare = isBare(tokens);
        if (mounted && outer.size() == 1 && isFoot(outer.get(0))) {
            bracketed.removeIf(name -> !isFoot(name));
        }
        if (!bracketed.isEmpty()) {
            // In "Wolf Riders (Beasts)" the outer words are only a name, and in "Riders (Knights)" either could be.
            List<Token> rivals = Frozen.concat(bare ? outer : List.of(), bracketed);
            List<Token> classing = Frozen.without(
                    rivals, name -> DESCRIPTIVE.matcher(name.folded()).matches());
            return Optional.of(only(classing.isEmpty() ? rivals : classing));
        }
        if (outer.isEmpty() || !(bare || isSurelyAnEntry())) {
            return Optional.empty();
        }
        // After a colon comes a name: "Behemoth: Dragon Turtle".
        int first = tokens.indexOf(outer.get(0));
        List<Token> phrase = Frozen.concat(
                tokens.subList(0, first),
                tokens.subList(first, tokens.size()).stream()
                        .takeWhile(token -> !token.is(Kind.COLON))
                        .toList());
        Token name = only(Frozen.without(phrase, token -> !token.is(Kind.NAME)));
        if (isQualified(phrase, first, name)) {
            throw entry.unknown();
        }
        return Optional.of(name);
    }

    /** Whether the words around a name make something else of it, as with "light cavalry" and "Dragon Guards". */
    private boolean isQualified(List<Token> phrase, int at, Token name) {
        if (phrase.subList(0, at).stream()
                .anyMatch(word ->
                        word.isWordIn(QUALIFIERS) && !(name.type() == ElementType.BW && word.isWordIn(STILL_BOWS)))) {
            return true;
        }
        boolean plural = name.folded().matches(".*(s|men|ry|oi|ia)");
        Token next = at + 1 < phrase.size() ? phrase.get(at + 1) : null;
        return !plural
                && next != null
                && next.is(Kind.WORD)
                && !next.isWordIn(ListEntry.FILLERS)
                && next.start() == name.end() + 1
                && !name.folded().equals("bow");
    }

    /** With no count, general or points, "Knights of St John" is a title. */
    private boolean isSurelyAnEntry() {
        return entry.isCounted() || entry.marksGeneral() || entry.hasPoints();
    }

    private Token only(List<Token> types) {
        List<String> codes = types.stream()
                .map(token -> requireNonNull(token.type()).code())
                .distinct()
                .toList();
        if (codes.size() > 1) {
            throw entry.unclear(
                    "could be " + String.join(" or ", codes) + ". Name one type, or put 'or' between them.");
        }
        return types.get(0);
    }

    private static boolean isBare(List<Token> tokens) {
        return tokens.stream()
                        .noneMatch(token -> token.is(Kind.WORD)
                                && !token.isWordIn(ListEntry.FILLERS)
                                && !token.folded().equals("mtd"))
                && tokens.stream().noneMatch(token -> token.folded().equals("the"));
    }

    private static boolean isFoot(Token token) {
        return token.type() != null && token.type().arm() != Arm.CAVALRY;
    }
}
