package muster.campaign.rules.houserules;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.campaign.rules.houserules.BookPart.Swap;

/** Finds which of the recipes' named numbers differ between two rule books. */
final class RecipeNumbers {
    /** @param parts the keys of the parts in which it stands */
    record Changed(String name, Swap swap, List<String> parts) {}

    /** A place where a number stands, in a part as the recipe has it. */
    private record Spot(BookPart part, String pointer, Pattern around) {
        /** Nothing if the club has made the part do something else. */
        Optional<String> in(Map<String, BookPart> book) {
            return Optional.ofNullable(book.get(part.key()))
                    .filter(part::worksLike)
                    .map(own -> around.matcher(own.at(pointer)))
                    .filter(Matcher::find)
                    .map(found -> found.group(1));
        }
    }

    private record Named(String name, List<Spot> spots) {}

    private static final List<Named> ALL = read();

    private RecipeNumbers() {}

    static List<Changed> between(Map<String, BookPart> was, Map<String, BookPart> is) {
        List<Changed> changed = new ArrayList<>();
        for (Named number : ALL) {
            number.spots().stream()
                    .filter(spot -> !BookPart.describes(spot.pointer()))
                    .flatMap(spot -> spot.in(was).flatMap(old -> spot.in(is).map(now -> new Swap(old, now))).stream())
                    .filter(swap -> !swap.was().equals(swap.is()))
                    .findFirst()
                    .ifPresent(swap -> changed.add(new Changed(
                            number.name(),
                            swap,
                            number.spots().stream()
                                    .map(spot -> spot.part().key())
                                    .toList())));
        }
        return changed;
    }

    private static List<Named> read() {
        List<Named> all = new ArrayList<>();
        Cookbook.eachNumber((number, rules) -> all.add(new Named(
                number.name(),
                number.at().entrySet().stream()
                        .map(at -> spot(rules, at.getKey(), at.getValue()))
                        .toList())));
        return all;
    }

    private static Spot spot(Map<String, String> book, String pointer, String words) {
        String around = Pattern.quote(words).replace("#", "\\E([0-9]+)\\Q").replace("(s)", "\\Es?\\Q");
        return new Spot(
                requireNonNull(BookPart.byPointer(book).get(BookPart.rootOf(pointer))),
                pointer.substring(BookPart.rootOf(pointer).length()),
                Pattern.compile(around));
    }
}
