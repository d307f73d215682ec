package muster.infra.archive;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.campaign.rules.houserules.reading.Fraction;
import muster.campaign.setup.TypedList;
import muster.campaign.state.forces.Element;
import muster.campaign.state.forces.StandardList;
import muster.campaign.state.time.DueTime;
import muster.game.OutsideFact;
import muster.game.RuleChange;
import muster.infra.games.GameRef;
import org.jspecify.annotations.Nullable;

/**
 * The outside facts of an entry from before {@link RuleChange#OUTSIDE_FACTS_ARE_RECORDED}. Its events nearly always
 * hold them. Where they don't there are a few guesses, and the entry is sound if one of those leads to it.
 */
final class UnrecordedFacts implements RecordedChance.Answers {
    private static final Pattern DECIMALS = Pattern.compile("\\.\\d+(E-?\\d+)?");

    private final JsonNode events;
    private final @Nullable Instant deadlineBefore;
    private @Nullable Set<String> decimals;
    private int attempt;
    private boolean guessesLeft;

    UnrecordedFacts(JsonNode events, @Nullable Instant deadlineBefore) {
        this.events = events;
        this.deadlineBefore = deadlineBefore;
    }

    /** Moves on to the next guesses, if there are any. */
    boolean guessAgain() {
        boolean left = guessesLeft;
        guessesLeft = false;
        attempt++;
        return left;
    }

    @Override
    public String answer(OutsideFact fact, int next) {
        List<Supplier<String>> guesses = guesses(fact, next);
        guessesLeft |= attempt + 1 < guesses.size();
        return guesses.get(Math.min(attempt, guesses.size() - 1)).get();
    }

    private List<Supplier<String>> guesses(OutsideFact fact, int next) {
        if (fact instanceof DueTime due) {
            return List.of(() -> deadline(due, next));
        }
        if (fact instanceof TypedList list) {
            return held(list, next)
                    .map(read -> List.<Supplier<String>>of(() -> list.plausible(read) ? read : list.lookUp()))
                    // It waited, was proposed or failed. Today's reader may not read it as that day's did.
                    .orElseGet(() -> List.of(list::lookUp, () -> StandardList.UNKNOWN, () -> failure(next)));
        }
        if (fact instanceof Fraction fraction) {
            List<String> spellings = fraction.spellings();
            return Stream.concat(Stream.of(printed(spellings)), spellings.stream())
                    .<Supplier<String>>map(spelling -> () -> spelling)
                    .toList();
        }
        return List.of(fact::given);
    }

    /** The longest spelling whose decimals are in some text of the entry, or else the first. */
    private String printed(List<String> spellings) {
        if (decimals == null) {
            decimals = DECIMALS.matcher(events.toString())
                    .results()
                    .map(MatchResult::group)
                    .collect(Collectors.toSet());
        }
        Set<String> held = decimals;
        return spellings.stream()
                .filter(spelling ->
                        DECIMALS.matcher(spelling).results().anyMatch(found -> held.contains(found.group())))
                .max(Comparator.comparingInt(String::length))
                .orElse(spellings.get(0));
    }

    /** One that stays as it was has no event. Nor has that of a rehearsal, for which any will do. */
    private String deadline(DueTime due, int next) {
        String standing = IntStream.range(0, next)
                .mapToObj(events::path)
                .filter(event -> is(event, "DeadlineSet"))
                .map(event -> event.path("deadline").asText())
                .reduce(String.valueOf(deadlineBefore), (earlier, later) -> later);
        return Stream.of(events.path(next).path("deadline").asText(), standing)
                .filter(due::plausible)
                .findFirst()
                .orElseGet(due::lookUp);
    }

    /** The list as the event that it led to holds it. */
    private Optional<String> held(TypedList list, int next) {
        String country = list.country().value();
        Stream<JsonNode> later = events.valueStream().skip(next);
        Integer force = list.force();
        Optional<JsonNode> elements;
        if (force != null) {
            elements = later.filter(event -> is(event, "UnitsEnrolled", country) && !event.has("rule"))
                    .skip(force)
                    .findFirst()
                    .map(event -> event.path("units"));
        } else if (is(events.path(next), "ArmyListSet", country)) {
            elements = Optional.of(events.path(next).path("army"));
        } else {
            elements = later.filter(event -> is(event, "CampaignCreated") || is(event, "CountryJoined"))
                    .flatMap(event -> Stream.concat(
                            Stream.of(event), event.path("countries").valueStream()))
                    .map(holder -> holder.path("nation"))
                    .filter(nation -> nation.path("id").asText().equals(country))
                    .findFirst()
                    .map(nation -> nation.path("army"));
        }
        return elements.map(all -> StandardList.of(all.valueStream()
                .map(element -> GameRef.CAMPAIGNS.wire().read(element, Element.class))
                .toList()));
    }

    /** Refuses in the words with which a rule failed or a change was dropped. That event stands where the undone ones began. */
    private String failure(int next) {
        throw RecordedOutside.refusal(events.valueStream()
                .limit(next + 1L)
                .filter(event -> is(event, "HouseRuleFailed") || is(event, "ChangeDropped"))
                .map(event -> event.path("reason").asText())
                .reduce("Its army list can't be read.", (earlier, later) -> later));
    }

    private static boolean is(JsonNode event, String type, String country) {
        return is(event, type) && event.path("country").asText().equals(country);
    }

    private static boolean is(JsonNode event, String type) {
        return event.path("type").asText().equals(type);
    }
}
