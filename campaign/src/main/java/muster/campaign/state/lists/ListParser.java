package muster.campaign.state.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import muster.battle.Arm;
import muster.battle.result.ElementType;
import muster.campaign.state.lists.Token.Kind;

/**
 * The grammar of a list, or of the list in a pair of brackets. Of each choice the first is taken.
 *
 * <pre>
 * list   = choice { [ "," | ";" | "+" | new line ] choice }
 * choice = entry { ( "or" | "/" ) entry }
 * entry  = a count, a type or "(" list ")", the general's mark, points and names, in any order
 * </pre>
 */
final class ListParser {
    private static final int LONGEST_OPTION = 12;

    private final String text;
    private final List<Token> tokens;
    private final Findings findings;
    private final EntryScanner scanner;
    private final List<ListItem> items = new ArrayList<>();
    private int at;
    private int firstOnLine;

    ListParser(String text, List<Token> tokens, Findings findings) {
        this.text = text;
        this.tokens = tokens;
        this.findings = findings;
        this.scanner = new EntryScanner(tokens);
    }

    List<ListItem> list() {
        while (at < tokens.size()) {
            if (tokens.get(at).endsAnEntry()) {
                firstOnLine = tokens.get(at++).is(Kind.LINE) ? items.size() : firstOnLine;
            } else {
                items.addAll(choice());
            }
        }
        return items;
    }

    private List<ListItem> choice() {
        int start = at;
        ListEntry first = entry();
        if (isHeading(start)) {
            findings.passOver(first.written());
            return List.of();
        }
        if (first.isGeneralsLabel() && after(at) < tokens.size()) {
            at = after(at);
            List<ListItem> led = new ArrayList<>(options(entry()));
            if (!led.isEmpty()) {
                led.set(0, led.get(0).commanding());
            }
            return led;
        }
        return options(first);
    }

    private List<ListItem> options(ListEntry first) {
        List<ListItem> taken = first.items();
        for (int or = after(at); !taken.isEmpty() && is(or, Kind.OR); or = after(at)) {
            boolean startsLine = tokens.subList(at, or).stream().anyMatch(token -> token.is(Kind.LINE));
            at = after(or + 1);
            if (at == tokens.size()) {
                break;
            }
            if (startsLine) {
                passOverLine(first, taken);
            } else {
                taken = passOverOption(first, taken);
            }
            findings.note("Of a choice, the first was taken: "
                    + taken.stream().map(item -> item.type().code()).distinct().collect(Collectors.joining(" + "))
                    + ".");
        }
        return taken;
    }

    private ListEntry entry() {
        int start = at;
        at = scanner.end(start);
        return new ListEntry(text, tokens.subList(start, at), findings);
    }

    /** A line that is only "Cavalry" or "Spears", above the entries that it heads. */
    private boolean isHeading(int start) {
        Token word = tokens.get(start);
        boolean alone = word.is(Kind.NAME) && (start == 0 || is(start - 1, Kind.LINE)) && is(at, Kind.LINE);
        if (!alone || at - start > 2 || after(at) == tokens.size()) {
            return false;
        }
        if (at - start == 2) {
            return is(start + 1, Kind.COLON);
        }
        List<Token> next = tokens.subList(after(at), scanner.end(after(at)));
        return next.stream().anyMatch(token -> token.isCount() || token.holds(Kind.CODE))
                && Token.flat(next)
                        .anyMatch(token -> token.type() == word.type()
                                || (word.type() == ElementType.CV
                                        && token.type() != null
                                        && token.type().arm() == Arm.CAVALRY));
    }

    /** The general's mark and a count that come after the last option belong to the whole choice. */
    private List<ListItem> passOverOption(ListEntry first, List<ListItem> taken) {
        ListEntry option = entry();
        if (option.trial().isEmpty()) {
            findings.passOver(option.written());
        }
        if (option.countsFirst()) {
            passOverBalance(ListItem.elements(taken) - option.count());
        }
        List<ListItem> whole = new ArrayList<>(taken);
        if (!first.isCounted() && option.isCounted() && !option.countsFirst()) {
            whole.replaceAll(item -> item.times(option.count()));
        }
        if (option.marksGeneral() && whole.stream().noneMatch(ListItem::general)) {
            whole.set(0, whole.get(0).commanding());
        }
        return whole;
    }

    /** A "+" ends a choice, unless the option needs what follows to match the first: "3xLH or 1xEl + 2xPs". */
    private void passOverBalance(long lacking) {
        int start = at;
        long left = lacking;
        for (int more = 0;
                left > 0 && more < LONGEST_OPTION && is(at, Kind.PLUS) && after(at + 1) < tokens.size();
                more++) {
            at = after(at + 1);
            left -= entry().count();
        }
        if (left != 0) {
            at = start;
        }
    }

    /** A line that starts with "or" is one option, to the entry or to the line above. */
    private void passOverLine(ListEntry first, List<ListItem> taken) {
        int start = at;
        while (at < tokens.size() && !is(at, Kind.LINE)) {
            at++;
        }
        List<Token> line = tokens.subList(start, at);
        long size = ListItem.elements(new ListParser(text, line, new Findings()).list());
        long entry = ListItem.elements(taken);
        long above = entry + ListItem.elements(items.subList(firstOnLine, items.size()));
        if (size != entry && size != above && (size > 1 || line.stream().anyMatch(Token::isCount))) {
            throw Findings.unclear(
                    text.substring(
                            line.get(0).start(), line.get(line.size() - 1).end()),
                    "is not as many elements as " + Findings.quoted(first.written())
                            + ". Put brackets round each option of the choice.");
        }
    }

    /** The first token from here that is neither a comma nor a line's end. */
    private int after(int from) {
        int next = from;
        while (is(next, Kind.COMMA) || is(next, Kind.LINE)) {
            next++;
        }
        return next;
    }

    private boolean is(int index, Kind kind) {
        return index < tokens.size() && tokens.get(index).is(kind);
    }
}
