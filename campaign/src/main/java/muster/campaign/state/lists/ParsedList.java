package muster.campaign.state.lists;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.campaign.state.lists.Token.Kind;
import muster.game.Refusal;
import muster.game.form.Frozen;

/** A list as it was read, with notes on what was chosen or passed over, and on a total that isn't a whole army's. */
public record ParsedList(List<ListItem> items, List<String> notes) {
    private static final int LONGEST = 50_000;
    private static final int LONGEST_ELEMENT = 100;
    static final int ELEMENTS = 12;
    private static final int POINTS = 24;

    public static ParsedList read(String text) {
        if (text.length() > LONGEST) {
            throw Refusal.pastALimit("An army list may have 50,000 characters at most.");
        }
        Findings findings = new Findings();
        findings.opensWithTimes = text.startsWith("1x");
        List<String> lines = List.of(plain(text).split("\\R"));
        String bare = ListTable.flattened(lines, findings).stream()
                .map(new Boilerplate(findings)::without)
                .collect(Collectors.joining("\n"));
        List<ListItem> items = Frozen.without(
                new ListParser(bare, Tokenizer.tokens(bare, findings), findings).list(), item -> item.count() == 0);
        return items.isEmpty()
                ? new ParsedList(items, List.of())
                : totalled(priced(likeliest(items, findings), findings), findings);
    }

    /** Whether a text has a type's code in it, such as {@code 4Bd}, and is thus hardly anything but a list. */
    public static boolean hasCodes(String text) {
        return Tokenizer.unnested(plain(text.substring(0, Math.min(text.length(), LONGEST))))
                .anyMatch(token -> token.is(Kind.CODE) && token.type() != null && !token.isAlsoAWord());
    }

    /** The element, if the text is just one, as a cell like "3Cv (Gen)" or "Blades" is. */
    public static Optional<ListItem> element(String text) {
        try {
            List<ListItem> items =
                    text.length() > LONGEST_ELEMENT ? List.of() : read(text).items();
            return ListItem.elements(items) == 1 ? Optional.of(items.get(0)) : Optional.empty();
        } catch (Refusal unread) {
            return Optional.empty();
        }
    }

    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("[×✕✖]", "x")
                .replaceAll("\\p{Cf}", "");
    }

    /** Where the usual reading is no whole army and another is, that one was meant. */
    private static List<ListItem> likeliest(List<ListItem> items, Findings findings) {
        if (isWhole(priced(items, findings))) {
            return items;
        }
        List<ListItem> unheaded = Frozen.without(items, ListItem::maybeHeading);
        if (isWhole(priced(unheaded, findings))) {
            items.stream()
                    .filter(ListItem::maybeHeading)
                    .forEach(item -> findings.note("A " + item.type().code()
                            + " with no count was taken for a heading, since the army is whole without it."));
            return unheaded;
        }
        List<ListItem> counted = items.stream()
                .map(item -> item.times(Math.max(1, item.digit())))
                .toList();
        Optional<ListItem> odd = items.stream()
                .filter(item -> item.digit() > 0 && !TypeNames.isUsualBase(item.type(), item.digit()))
                .findFirst();
        if (odd.isPresent() && isWhole(priced(counted, findings))) {
            findings.note("The digits that are joined to the types were read as counts, since they make a whole army.");
            return counted;
        }
        items.stream()
                .filter(item -> item.digit() > 1 && !TypeNames.isUsualBase(item.type(), item.digit()))
                .forEach(item -> findings.doubts.add(Findings.unclear(
                        item.digit() + item.type().code(),
                        "could be " + item.digit() + " elements, or one of " + item.digit() + " figures. Write "
                                + item.digit() + "x" + item.type().code() + " or 1x" + item.digit()
                                + item.type().code() + ".")));
        if (isWhole(counted)) {
            findings.note(
                    "A digit that is joined to a type is the figures on its base. For a count, write it like 4xSp.");
        }
        if (items.size() > 5
                && !findings.opensWithTimes
                && IntStream.range(0, items.size()).allMatch(i -> items.get(i).count() == i + 1)) {
            findings.doubts.add(Findings.unclear(
                    "1, 2, 3…", "look like the numbers of rows, and not like counts. Leave them out."));
        }
        return items;
    }

    /** In a list for Hordes of the Things, what gives no points has the book's. */
    private static List<ListItem> priced(List<ListItem> items, Findings findings) {
        boolean byTheBook = findings.inArmyPoints
                || items.stream().anyMatch(item -> item.type().fantasy());
        return items.stream()
                .map(item -> byTheBook && item.points() == 0
                        ? item.costing(item.type().points())
                        : item)
                .toList();
    }

    private static boolean isInPoints(List<ListItem> items) {
        return items.stream().allMatch(item -> item.points() > 0 && item.type().points() > 0);
    }

    private static long points(List<ListItem> items) {
        return items.stream()
                .mapToLong(item -> (long) item.points() * item.count())
                .sum();
    }

    private static boolean isWhole(List<ListItem> items) {
        return isInPoints(items) ? points(items) == POINTS : ListItem.elements(items) == ELEMENTS;
    }

    private static ParsedList totalled(List<ListItem> items, Findings findings) {
        long elements = ListItem.elements(items);
        findings.totals.forEach((stated, refusal) -> {
            if (stated != elements && stated != ELEMENTS) {
                throw refusal;
            }
        });
        if (findings.ownTotal > 0 && findings.ownTotal != elements && findings.ownTotal != points(items)) {
            findings.note("The list gives its own total as " + findings.ownTotal + ".");
        }
        if (isWhole(items)) {
            return new ParsedList(items, findings.notes());
        }
        if (!findings.doubts.isEmpty()) {
            throw findings.doubts.get(0);
        }
        String total = isInPoints(items)
                ? "The list comes to " + points(items) + " points, and an army for Hordes of the Things has 24."
                : "The list has " + elements + (elements == 1 ? " element" : " elements") + ", and a DBA army has 12.";
        return new ParsedList(items, Frozen.plus(findings.notes(), total));
    }
}
