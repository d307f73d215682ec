package muster.campaign.state.lists;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import muster.battle.result.ElementType;
import muster.campaign.state.lists.Token.Kind;
import muster.game.form.Words;

/** Cuts a list into tokens, and nests those in brackets. Other marks, such as full stops and dashes, mean nothing. */
final class Tokenizer {
    private static final int DEEPEST = 8;
    private static final String UNIT = "(?:APs?|army\\h++points|points?|pts?)\\b";
    private static final Pattern TOKEN = Pattern.compile(
            "(?:@\\h*+(?<at>\\d{1,5}+)(?:\\h*+" + UNIT + ")?|(?<points>\\d{1,5}+)\\h*+" + UNIT
                    + ")(?:\\h*+(?:each|ea)\\b)?"
                    + "(?:\\h*+=\\h*+(?<sum>\\d{1,5}+)(?:\\h*+" + UNIT + ")?)?"
                    + "|" + UNIT + "\\h*+[:=]\\h*+(?<pointsAfter>\\d{1,5}+)"
                    + "|(?<figures>\\d++\\h*+(?:figures?|figs?|men|models?|miniatures?|minis)\\b)"
                    + "|(?<measure>\\d++(?:st|nd|rd|th|\\h?mm|\\h?years)\\b|sub[-\\h]?generals?\\b)"
                    + "|(?<noCount>\\d{10,}+|\\d++\\.(?!0++(?!\\d))\\d++(?![\\p{L}&&[^xX]])|\\d++(?:[-–]|\\h++to\\h++)\\d++(?![\\p{L}&&[^xX]]))"
                    + "|(?<times>\\d++)\\h*+[x*]"
                    + "|[x*]\\h*+(?<timesAfter>\\d{1,9}+)(?![\\p{L}\\d/])"
                    + "|(?<general>(?:c[-.\\h]?in[-.\\h]?c|commander[-\\h]in[-\\h]chief|commander|general(?:['’]s|s)?|gen|genl)(?!\\p{L})|(?<=\\()g(?=\\)))"
                    + "|(?:(?<base>\\d{1,2}+)(?<bases>(?:\\h*+(?:/|or)\\h*+\\d(?!\\d)){1,4})?)?(?<word>\\p{L}[\\p{L}\\p{M}]*+)(?<owns>['’]s\\b)?"
                    + "|(?<number>\\d++)(?:\\.0++(?!\\d)|(?:/\\d(?!\\d)){1,4}+)?"
                    + "|(?<mark>[(\\[{)\\]},;+&:=\\n]|/++)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern NEXT_WORD = Pattern.compile("[-\\h](\\p{L}++)");
    private static final Pattern ARMY_POINTS = Pattern.compile("(?i)AP|army");
    private static final List<String> NUMBER_WORDS =
            List.of("one two three four five six seven eight nine ten eleven twelve".split(" ", -1));

    private final String text;
    private final Findings findings;
    private final Matcher found;
    private final Deque<Open> open = new ArrayDeque<>();
    private List<Token> tokens = new ArrayList<>();
    private int at;

    private record Open(int start, List<Token> before) {}

    private Tokenizer(String text, Findings findings) {
        this.text = text;
        this.findings = findings;
        this.found = TOKEN.matcher(text);
    }

    static List<Token> tokens(String text, Findings findings) {
        return new Tokenizer(text, findings).all();
    }

    /** With opening brackets left out, for a part of a list, which may open some that another part closes. */
    static Stream<Token> unnested(String part) {
        return tokens(part.replaceAll("[(\\[{]", " "), new Findings()).stream();
    }

    private List<Token> all() {
        while (found.find(at)) {
            at = found.end();
            next();
        }
        while (!open.isEmpty()) {
            if (tokens.stream().anyMatch(token -> token.isCount() || token.holds(Kind.CODE))) {
                throw Findings.unclear(text.substring(open.element().start()), "has a bracket that isn't closed.");
            }
            close();
        }
        return tokens;
    }

    private void next() {
        if (has("at") || has("points") || has("pointsAfter")) {
            findings.inArmyPoints |= ARMY_POINTS.matcher(found.group()).find();
            add(Kind.POINTS, number(has("at") ? "at" : has("points") ? "points" : "pointsAfter"));
            if (has("sum")) {
                add(Kind.POINTS_IN_ALL, number("sum"));
            }
        } else if (has("word")) {
            word(found.group("word"));
        } else if (has("mark")) {
            mark(found.group().charAt(0));
        } else if (has("times")) {
            add(Kind.TIMES, number("times"));
        } else if (has("timesAfter")) {
            add(Kind.TIMES_AFTER, number("timesAfter"));
        } else if (has("number")) {
            add(Kind.NUMBER, number("number"));
        } else {
            add(
                    has("general")
                            ? Kind.GENERAL
                            : has("figures") ? Kind.FIGURES : has("noCount") ? Kind.NO_COUNT : Kind.WORD,
                    0);
        }
    }

    private void word(String written) {
        String word = written;
        // The x of "Cvx2" belongs to the count.
        if (at < text.length()
                && Character.isDigit(text.charAt(at))
                && Words.fold(word).endsWith("x")
                && !isType(word)
                && isType(word.substring(0, word.length() - 1))) {
            word = word.substring(0, word.length() - 1);
            at--;
        }
        Matcher second = NEXT_WORD.matcher(text).region(at, text.length());
        if (second.lookingAt() && TypeNames.named(word + second.group(1)).isPresent()) {
            word += second.group(1);
            at = second.end();
        }
        int base = has("base") ? number("base") : 0;
        Optional<ElementType> name = TypeNames.named(word).filter(type -> !has("owns"));
        Optional<ElementType> code = TypeNames.coded(word).filter(type -> has("base") || name.isEmpty());
        boolean looksCoded = has("base")
                && name.isEmpty()
                && word.length() <= 3
                && Character.isUpperCase(word.charAt(0))
                && !ListEntry.CAMP.contains(Words.fold(word));
        if (code.isPresent() || looksCoded) {
            tokens.add(new Token(Kind.CODE, found.start(), at, base, code.orElse(null), word, List.of()));
            return;
        }
        if (has("base")) {
            tokens.add(new Token(
                    has("bases") && name.isEmpty() ? Kind.NO_COUNT : Kind.NUMBER,
                    found.start(),
                    found.start("word"),
                    base,
                    null,
                    "",
                    List.of()));
        }
        String folded = Words.fold(word);
        int number = NUMBER_WORDS.indexOf(folded) + 1;
        Kind kind = switch (folded) {
            case "or" -> Kind.OR;
            case "and", "plus" -> Kind.PLUS;
            case "gen", "general" -> Kind.GENERAL;
            default -> name.isPresent() ? Kind.NAME : number > 0 ? Kind.NUMBER_WORD : Kind.WORD;
        };
        tokens.add(new Token(kind, found.start("word"), at, number, name.orElse(null), word, List.of()));
    }

    private static boolean isType(String word) {
        return TypeNames.coded(word).or(() -> TypeNames.named(word)).isPresent();
    }

    private void mark(char mark) {
        switch (mark) {
            case '(', '[', '{' -> {
                if (open.size() == DEEPEST) {
                    throw Findings.unclear(
                            text.substring(open.getLast().start()), "has too many brackets within brackets.");
                }
                open.push(new Open(found.start(), tokens));
                tokens = new ArrayList<>();
            }
            case ')', ']', '}' -> close();
            case '/' -> add(Kind.OR, 0);
            case '+', '&' -> add(Kind.PLUS, 0);
            case ':', '=' -> add(Kind.COLON, 0);
            case '\n' -> add(Kind.LINE, 0);
            default -> add(Kind.COMMA, 0);
        }
    }

    private void close() {
        if (!open.isEmpty()) {
            Open opened = open.pop();
            opened.before().add(new Token(Kind.BRACKETS, opened.start(), at, 0, null, "", tokens));
            tokens = opened.before();
        }
    }

    private void add(Kind kind, int number) {
        tokens.add(new Token(kind, found.start(), at, number, null, found.group(), List.of()));
    }

    private boolean has(String group) {
        return found.group(group) != null;
    }

    private int number(String group) {
        return Integer.parseInt(found.group(group));
    }
}
