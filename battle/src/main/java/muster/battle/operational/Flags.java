package muster.battle.operational;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.Status;
import muster.game.Audience;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** Puts counters on the map flag side up. */
public final class Flags {
    private static final int LOWEST = 100_000;
    private static final int NUMBERS = 900_000;

    private Flags() {}

    /** A random number of six digits that isn't taken. */
    public static int drawNumber(Draft<Battle> draft, Seat side, String purpose, IntPredicate taken) {
        int drawn = draft.draw(purpose, Die.of(NUMBERS), Audience.NOBODY, Subject.of(side));
        return IntStream.range(drawn, drawn + NUMBERS)
                .map(number -> LOWEST + number % NUMBERS)
                .filter(taken.negate())
                .findFirst()
                .orElseThrow();
    }

    /** Flags that are already in those hexes get new numbers too, or the enemy could tell the newcomers from them. */
    static void place(Draft<Battle> draft, Seat side, List<MapCounter> coming) {
        if (coming.isEmpty()) {
            return;
        }
        Set<Hex> hexes = coming.stream().map(MapCounter::hex).collect(Collectors.toSet());
        List<MapCounter> shuffled = MapBoard.of(draft.play(), side).counters().stream()
                .filter(counter -> counter.hidden() && hexes.contains(counter.hex()))
                .toList();
        Set<FlagId> taken = new HashSet<>();
        draft.play()
                .sides()
                .forEach(any -> taken.addAll(
                        MapCounter.flags(MapBoard.of(draft.play(), any.id()).counters())));

        List<MapCounter> flagged = new ArrayList<>(Frozen.concat(shuffled, coming));
        flagged.sort(Comparator.comparing(MapCounter::hex, Hex.BY_NUMBER));
        for (int i = 0; i < flagged.size(); i++) {
            FlagId flag = flag(drawNumber(draft, side, "a flag of " + side, number -> taken.contains(flag(number))));
            taken.add(flag);
            flagged.set(i, flagged.get(i).under(flag));
        }
        flagged.sort(MapCounter.LISTED);
        draft.confide(side, new FlagsAssigned(side, List.copyOf(flagged)));
        draft.emit(new FlagsPlaced(
                side,
                Frozen.index(flagged, counter -> requireNonNull(counter.flag()), MapCounter::hex),
                MapCounter.flags(shuffled)));
    }

    private static FlagId flag(int number) {
        return new FlagId(Integer.toString(number));
    }

    @Doc("Which unit lies under each new flag. Secret.")
    @News(value = 0, own = 2, of = "side")
    public record FlagsAssigned(Seat side, List<MapCounter> counters) implements BoardEvent {
        @Override
        public Battle apply(Battle battle) {
            Battle out = battle.changeUnits(
                    side, counters.stream().map(MapCounter::unit).toList(), unit -> unit.with(Status.ON_TABLE));
            return MapBoard.change(out, side, army -> army.putting(counters));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " placed "
                    + Words.list(
                            counters,
                            counter -> battle.side(side).unit(counter.unit()).name() + " in " + counter.hex())
                    + ", flag side up.";
        }
    }

    @Doc("Flags were put on the map.")
    @News(value = 2, own = 0, of = "side")
    public record FlagsPlaced(
            Seat side,
            @Doc("By flag.") SortedMap<FlagId, Hex> at,

            @Doc("Flags that stood in those hexes, and are now somewhere among the new ones.")
            List<FlagId> replaced)
            implements BoardEvent, Revelation, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " placed " + Words.count(at.size(), "flag") + " in "
                    + Words.list(
                            at.values().stream()
                                    .distinct()
                                    .sorted(Hex.BY_NUMBER)
                                    .toList(),
                            Hex::toString)
                    + (replaced.isEmpty() ? "." : ", in place of " + replaced.size() + ".");
        }
    }
}
