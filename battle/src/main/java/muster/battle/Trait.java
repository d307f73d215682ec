package muster.battle;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import muster.game.RuleChange;
import muster.game.form.Scalar;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** A trait that a rule system reads off its units. Unless it has a default or is optional, every unit needs it. */
public final class Trait<T> {
    private static final Pattern WHOLE = Pattern.compile("-?[0-9]{1,9}");

    private final String name;
    private final String expects;
    private final Function<String, Optional<T>> parse;
    private final Predicate<Unit> neededBy;
    private final Function<Unit, Optional<T>> fallback;
    private final BiFunction<Unit, T, Optional<String>> objection;
    private final @Nullable RuleChange since;

    private Trait(
            String name,
            String expects,
            Function<String, Optional<T>> parse,
            Predicate<Unit> neededBy,
            Function<Unit, Optional<T>> fallback,
            BiFunction<Unit, T, Optional<String>> objection,
            @Nullable RuleChange since) {
        this.since = since;
        this.name = name;
        this.expects = expects;
        this.parse = parse;
        this.neededBy = neededBy;
        this.fallback = fallback;
        this.objection = objection;
    }

    private static <T> Trait<T> of(String name, String expects, Function<String, Optional<T>> parse) {
        return new Trait<>(
                name, expects, parse, unit -> true, unit -> Optional.empty(), (unit, value) -> Optional.empty(), null);
    }

    public static Trait<Integer> whole(String name, int min, int max) {
        return of(
                name,
                "a whole number from " + min + " to " + max,
                text -> Optional.of(text.strip())
                        .filter(digits -> WHOLE.matcher(digits).matches())
                        .map(Integer::valueOf)
                        .filter(number -> number >= min && number <= max));
    }

    public static Trait<Boolean> flag(String name) {
        return of(
                name,
                "true or false",
                text -> Optional.of(Words.fold(text))
                        .filter(word -> word.equals("true") || word.equals("false"))
                        .map(Boolean::valueOf));
    }

    public static Trait<String> text(String name) {
        return of(name, "text", text -> Optional.of(text.strip()).filter(stripped -> !stripped.isEmpty()));
    }

    public static <E extends Enum<E>> Trait<E> word(String name, Class<E> type) {
        List<E> words = List.of(type.getEnumConstants());
        String expects = "one of " + words.stream().map(Words::of).collect(Collectors.joining(", "));
        return of(
                name,
                expects,
                text -> words.stream()
                        .filter(word -> Words.of(word).equals(Words.fold(text)))
                        .findFirst());
    }

    public Trait<T> orElse(T value) {
        return orElseGet(unit -> value);
    }

    public Trait<T> orElseGet(Function<Unit, T> value) {
        return new Trait<>(name, expects, parse, unit -> false, value.andThen(Optional::of), objection, since);
    }

    public Trait<T> neededBy(Predicate<Unit> which) {
        return new Trait<>(name, expects, parse, which, fallback, objection, since);
    }

    /** Bars values that don't suit a unit. {@code rule} gives the sentence that says why. */
    public Trait<T> barring(BiFunction<Unit, T, Optional<String>> rule) {
        return new Trait<>(name, expects, parse, neededBy, fallback, rule, since);
    }

    public Trait<T> optional() {
        return neededBy(unit -> false);
    }

    /** Older rosters may have a trait of the same name that meant nothing to the rules, so theirs aren't checked. */
    public Trait<T> since(RuleChange change) {
        return new Trait<>(name, expects, parse, neededBy, fallback, objection, change);
    }

    public boolean checkedIn(Battle battle) {
        return since == null || battle.uses(since);
    }

    public String name() {
        return name;
    }

    public String expects() {
        return expects;
    }

    public Optional<T> find(Unit unit) {
        Scalar given = unit.listed().traits().get(name);
        return given == null ? fallback.apply(unit) : parse.apply(given.text());
    }

    /** The value of a trait that this unit is known to have. */
    public T of(Unit unit) {
        return find(unit).orElseThrow();
    }

    /** What is wrong with this unit's value, if anything. */
    public Optional<String> fault(Unit unit, String system) {
        Scalar given = unit.listed().traits().get(name);
        String subject = "The unit '" + unit.id() + "' ";
        if (given == null) {
            return neededBy.test(unit)
                    ? Optional.of(subject + "needs the trait '" + name + "' for " + system + ": " + expects + ".")
                    : Optional.empty();
        }
        String has = subject + "has the trait '" + name + "' as '" + given.text() + "'";
        Optional<T> value = parse.apply(given.text());
        return value.isPresent()
                ? objection.apply(unit, value.get()).map(rule -> has + ". " + rule)
                : Optional.of(has + ", but " + system + " needs " + expects + ".");
    }
}
