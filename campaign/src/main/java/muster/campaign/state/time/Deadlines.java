package muster.campaign.state.time;

import static java.util.Objects.requireNonNullElse;

import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import muster.game.Faults;
import muster.game.Outside;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc(
        "How long each stage may take: a length such as `PT48H` or `P14D`, or a time such as `Wednesdays at 19:00, Europe/London`, `Daily at 21:00, Europe/London`, `Every 2 weeks on Wednesday at 19:00, Europe/London, from 2027-01-06` or `First Wednesday of the month at 19:00, Europe/London`.")
public record Deadlines(
        @Nullable String orders,
        @Nullable String battles,

        @Doc("For a rule system's questions. It is the term for orders, if left out.") @Nullable
        String questions,

        @Doc("How many misses running hand a country to a bot: 2, if left out. With 0, silence is a pass.")
        @Range(max = 100)
        @Nullable
        Integer missesToBot) {
    public static final Deadlines NONE = new Deadlines(null, null, null, null);

    /** Whether a country that has missed so many running goes to a bot at its next. */
    public boolean lastChance(int misses) {
        int limit = requireNonNullElse(missesToBot, 2);
        return limit > 0 && misses + 1 >= limit;
    }

    public boolean countsMisses() {
        return missesToBot == null || missesToBot > 0;
    }

    /** A set hour that is among the {@code present} ones may stay, even if this JDK doesn't know its zone. */
    public void check(Deadlines present, Outside outside, Faults faults) {
        List<String> kept = present.setHours().stream().map(WallClockTime::text).toList();
        BiConsumer<String, @Nullable String> check = (pointer, text) -> faults.trying(pointer, () -> {
            if (text != null && Term.parse(text) instanceof WallClockTime time && !kept.contains(text)) {
                outside.require(
                        "time-zone",
                        time.zone(),
                        () -> Refusal.unless(
                                Clocks.known(time.zone()).isPresent(),
                                "faulty-deadline",
                                "'" + time.zone() + "' is no time zone. Name one like Europe/London."));
            }
        });
        check.accept("/orders", orders);
        check.accept("/battles", battles);
        check.accept("/questions", questions);
    }

    /** The zones that it names and that this JDK doesn't know. No decision may ask. */
    public List<String> unknownZones() {
        return setHours().stream()
                .map(WallClockTime::zone)
                .distinct()
                .filter(zone -> Clocks.known(zone).isEmpty())
                .toList();
    }

    /** The first zone that it names and that this JDK knows. No decision may ask. */
    public Optional<ZoneId> zone() {
        return setHours().stream()
                .flatMap(time -> Clocks.known(time.zone()).stream())
                .findFirst();
    }

    List<WallClockTime> setHours() {
        return Stream.of(orders, battles, questions)
                .filter(Objects::nonNull)
                .map(Term::parse)
                .filter(WallClockTime.class::isInstance)
                .map(WallClockTime.class::cast)
                .toList();
    }
}
