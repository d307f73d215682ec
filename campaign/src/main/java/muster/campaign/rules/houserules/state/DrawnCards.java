package muster.campaign.rules.houserules.state;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Sets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.campaign.rules.houserules.book.HouseTable.HouseRow;
import muster.game.form.Frozen;

/**
 * A deck as it was at its last draw, and the cards that were then gone. It finds those cards again in a deck that has been
 * edited since.
 *
 * @param gone from 0
 */
public record DrawnCards(List<HouseRow> cards, List<Integer> gone) {

    static final DrawnCards NONE = new DrawnCards(List.of(), List.of());

    private static final Splitter WORDS =
            Splitter.on(CharMatcher.anyOf(" \t\n.,;:!?")).omitEmptyStrings();

    /** A deck that has been cut down to the cards already drawn is whole again. */
    List<Integer> left(List<HouseRow> deck) {
        List<Integer> all = IntStream.range(0, deck.size()).boxed().toList();
        List<Integer> left = Frozen.without(all, goneFrom(deck)::contains);
        return left.isEmpty() ? all : left;
    }

    DrawnCards drawing(List<HouseRow> deck, int card) {
        List<Integer> left = Frozen.without(left(deck), other -> other == card);
        return left.isEmpty()
                ? NONE
                : new DrawnCards(
                        deck,
                        Frozen.without(IntStream.range(0, deck.size()).boxed().toList(), left::contains));
    }

    /** From the surest sign that two cards are one to the weakest. Of several copies, those that are gone are found first. */
    private List<Integer> goneFrom(List<HouseRow> deck) {
        if (gone.isEmpty() || cards.equals(deck)) {
            return gone;
        }
        Map<Integer, Integer> found = new HashMap<>();
        List<Set<String>> wordsWere = cards.stream().map(DrawnCards::words).toList();
        List<Set<String>> wordsAre = deck.stream().map(DrawnCards::words).toList();
        BiPredicate<Integer, Integer> sameEffects =
                (was, is) -> cards.get(was).effects().equals(deck.get(is).effects());
        List<BiPredicate<Integer, Integer>> signs = List.of(
                (was, is) -> cards.get(was).equals(deck.get(is)),
                (was, is) -> !deck.get(is).text().isEmpty()
                        && cards.get(was).text().equals(deck.get(is).text()),
                (was, is) -> mostlyAlike(wordsWere.get(was), wordsAre.get(is)),
                sameEffects.and((was, is) -> !deck.get(is).effects().isEmpty()),
                sameEffects.and((was, is) -> is == placeOf(was, found)));
        List<Integer> inOrder = Stream.concat(
                        gone.stream(), IntStream.range(0, cards.size()).boxed())
                .distinct()
                .toList();
        for (BiPredicate<Integer, Integer> sign : signs) {
            for (int was : Frozen.without(inOrder, found::containsKey)) {
                IntStream.range(0, deck.size())
                        .filter(is -> !found.containsValue(is) && sign.test(was, is))
                        .findFirst()
                        .ifPresent(is -> found.put(was, is));
            }
        }
        return gone.stream().filter(found::containsKey).map(found::get).toList();
    }

    /** As far behind the nearest card before it that has been found as it was. */
    private static int placeOf(int was, Map<Integer, Integer> found) {
        return found.entrySet().stream()
                .filter(card -> card.getKey() < was)
                .max(Map.Entry.comparingByKey())
                .map(card -> card.getValue() + was - card.getKey())
                .orElse(was);
    }

    private static Set<String> words(HouseRow card) {
        return WORDS.splitToStream(card.text()).collect(Collectors.toSet());
    }

    private static boolean mostlyAlike(Set<String> was, Set<String> is) {
        return 2 * Sets.intersection(was, is).size() > Math.max(was.size(), is.size());
    }
}
