package muster.game.rows;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import muster.game.Better;
import muster.game.Die;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/** Adds rolls up, by country and die. */
public final class DiceTally {
    private static final int MOST_FACES_LISTED = 20;

    /** A larger die only draws an id. */
    private static final int MOST_SIDES = 1_000;

    private static final Comparator<String> BY_NUMBER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private static final class Count {
        final Map<Integer, Integer> faces = new HashMap<>();
        int rolls;
        long sum;
        int judged;
        int lowWasBetter;

        /** Of the judged rolls, with each in which low is better turned over, so that more is always better. */
        long worth;
    }

    private final Map<Seat, Map<Die, Count>> counts = new TreeMap<>();

    public void add(Seat country, Die die, int face, @Nullable Better better) {
        if (die.sides() > MOST_SIDES) {
            return;
        }
        Count count = counts.computeIfAbsent(country, any -> new HashMap<>()).computeIfAbsent(die, any -> new Count());
        count.faces.merge(face, 1, Integer::sum);
        count.rolls++;
        count.sum += face;
        if (better != null) {
            count.judged++;
            count.lowWasBetter += better == Better.LOW ? 1 : 0;
            count.worth += better == Better.HIGH ? face : die.face(1) + die.face(die.sides()) - face;
        }
    }

    /** One country's, or with null everyone's. Each one's most rolled die comes first. */
    public List<DiceTotal> totals(@Nullable Seat only, Function<Seat, String> names) {
        List<DiceTotal> totals = new ArrayList<>();
        for (Seat country : only == null ? counts.keySet() : Set.of(only)) {
            counts.getOrDefault(country, Map.of()).entrySet().stream()
                    .map(held -> total(country, names.apply(country), held.getKey(), held.getValue()))
                    .sorted(Comparator.comparing(DiceTotal::rolls, Comparator.reverseOrder())
                            .thenComparing(total -> total.die().value(), BY_NUMBER))
                    .forEach(totals::add);
        }
        return totals;
    }

    private DiceTotal total(Seat country, String name, Die die, Count count) {
        SortedMap<String, Integer> faces = new TreeMap<>(BY_NUMBER);
        for (int side = 1; side <= die.sides() && die.sides() <= MOST_FACES_LISTED; side++) {
            faces.put(String.valueOf(die.face(side)), 0);
        }
        count.faces.forEach((face, times) -> faces.put(String.valueOf(face), times));
        Double chance = count.judged == 0 ? null : SumOdds.atMost(die, count.judged, count.worth);
        LuckVerdict verdict = new LuckVerdict(name, die, count.rolls, count.sum);
        return new DiceTotal(
                country,
                die,
                count.rolls,
                Collections.unmodifiableSortedMap(faces),
                Math.round(100.0 * count.sum / count.rolls) / 100.0,
                SumOdds.mean(die),
                count.judged,
                chance == null
                        ? null
                        : new BigDecimal(chance).round(new MathContext(4)).doubleValue(),
                chance == null
                        ? verdict.unjudged()
                        : verdict.judged(count.judged, count.lowWasBetter, chance, rivals(die)));
    }

    /** How many have had luck, good or bad, with that die. */
    private int rivals(Die die) {
        return (int) counts.values().stream()
                .map(byDie -> byDie.get(die))
                .filter(count -> count != null && count.judged > 0)
                .count();
    }
}
