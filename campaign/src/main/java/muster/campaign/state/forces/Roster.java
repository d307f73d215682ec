package muster.campaign.state.forces;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.form.Frozen;
import muster.game.form.Tagged;

/** The units that an army still has. Each has a number, by which events name it. */
public sealed interface Roster extends Tagged {

    /** Where a country keeps what the numbers stand for. */
    interface Rolls {
        Element element(int list, int number);

        Troop troop(int number);
    }

    /** The army that has the roster. With {@code succession}, a fallen general's place is taken in an army from a list too. */
    record Owner(ForceId army, String name, Rolls country, boolean succession) {}

    /** In ascending order. */
    List<Integer> numbers();

    Roster with(List<Integer> numbers);

    /** If its general has fallen, the first that survives is in command. */
    List<Troop> troops(Owner owner);

    Troop troop(Owner owner, int number);

    int strength(Owner owner);

    default int size() {
        return numbers().size();
    }

    default Roster without(Collection<Integer> lost) {
        return with(Frozen.without(numbers(), Set.copyOf(lost)::contains));
    }

    default Roster plus(List<Integer> joining) {
        return with(Frozen.concat(numbers(), joining).stream().sorted().toList());
    }

    /** Those that are the first to be lost. */
    default List<Integer> last(int count) {
        return numbers().subList(Math.max(0, size() - count), size());
    }

    /** The numbers from 1. */
    static List<Integer> fresh(int size) {
        return IntStream.rangeClosed(1, size).boxed().toList();
    }

    /** Elements of strength 1, numbered as in one of the army lists that its country has had. */
    record FromList(int list, List<Integer> numbers) implements Roster {

        /** Elements go from the end of the army, and come back from the top of its list. */
        public static List<Integer> resized(List<Integer> numbers, int size) {
            Stream<Integer> missing =
                    Stream.iterate(1, number -> number + 1).filter(number -> !numbers.contains(number));
            return Stream.concat(numbers.stream(), missing).limit(size).sorted().toList();
        }

        @Override
        public Roster with(List<Integer> next) {
            return new FromList(list, next);
        }

        @Override
        public List<Troop> troops(Owner owner) {
            return numbers.stream().map(number -> troop(owner, number)).toList();
        }

        @Override
        public Troop troop(Owner owner, int number) {
            Element listed = owner.country().element(list, number);
            boolean takesCommand = owner.succession()
                    && number == numbers.get(0)
                    && !Frozen.any(
                            numbers, held -> owner.country().element(list, held).general());
            return Troop.of(
                    owner.army().unit(number),
                    takesCommand ? listed.inCommand() : listed,
                    number + ", " + owner.name());
        }

        @Override
        public int strength(Owner owner) {
            return size();
        }
    }

    /** Units with identities, numbered as in its country's roll of all that it has had. */
    record OfNamedUnits(List<Integer> numbers) implements Roster {
        @Override
        public Roster with(List<Integer> next) {
            return new OfNamedUnits(next);
        }

        @Override
        public List<Troop> troops(Owner owner) {
            List<Troop> troops = numbers.stream().map(owner.country()::troop).toList();
            return Frozen.any(troops, Troop::general)
                    ? troops
                    : Frozen.change(troops, troop -> troop.equals(troops.get(0)), troop -> troop.commanding(true));
        }

        @Override
        public Troop troop(Owner owner, int number) {
            return troops(owner).get(numbers.indexOf(number));
        }

        @Override
        public int strength(Owner owner) {
            return Measure.STRENGTH.of(troops(owner));
        }
    }
}
