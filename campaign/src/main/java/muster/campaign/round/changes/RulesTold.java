package muster.campaign.round.changes;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import muster.battle.RuleSystems;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignSystems;
import muster.campaign.state.Charter;
import muster.campaign.state.countries.Country;
import muster.campaign.state.hooks.ClubRules;
import muster.campaign.state.map.PlaceId;
import muster.game.GameSystem;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.game.form.Id;
import muster.game.form.RecordFields;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** A change of rules in the club's words. It is worked out on reading, so nothing stored depends on it. */
final class RulesTold {
    private static final int MOST_SENTENCES = 60;

    /** It is asked only for names. */
    private final Campaign campaign;

    private final List<String> told = new ArrayList<>();

    private RulesTold(Campaign campaign) {
        this.campaign = campaign;
    }

    static String between(Charter was, Charter is, Campaign campaign) {
        List<String> told = new RulesTold(campaign).all(was, is);
        if (told.isEmpty()) {
            return "The rules stay as they are.";
        }
        int over = told.size() - MOST_SENTENCES;
        return over <= 0
                ? String.join(" ", told)
                : String.join(" ", told.subList(0, MOST_SENTENCES)) + " The rule book has "
                        + Words.count(over, "more change") + ".";
    }

    private List<String> all(Charter was, Charter is) {
        systems("The campaign", "", was.named(), is.named(), one -> CampaignSystems.REGISTRY.owning(one.getClass()));
        settings("", Frozen.withoutKey(fields(was.rules()), "fog"), Frozen.withoutKey(fields(is.rules()), "fog"));
        systems(
                "Each new battle",
                " in battles",
                was.battleRules().byId(),
                is.battleRules().byId(),
                one -> RuleSystems.REGISTRY.owning(one.getClass()));
        if (!was.calendarInForce().equals(is.calendarInForce())) {
            told.add(
                    rounds(was).equals(rounds(is))
                            ? "The calendar is new, and a year still has " + rounds(is) + "."
                            : "A year now has " + rounds(is) + ", not " + rounds(was) + ".");
        }
        if (was.fog() != is.fog()) {
            told.add("The fog of war is now " + spoken(is.fog()) + ".");
        }
        return told;
    }

    private static String rounds(Charter charter) {
        var calendar = charter.calendarInForce();
        return calendar.rounds().size() > 12
                ? Words.count(calendar.rounds().size(), "round")
                : Words.list(calendar.rounds(), round -> calendar.nameOf(round.id()));
    }

    private <S> void systems(
            String user, String where, Map<String, S> was, Map<String, S> is, Function<S, GameSystem<?>> owner) {
        for (String id : keys(was, is)) {
            S old = was.get(id);
            S given = is.get(id);
            GameSystem<?> system = owner.apply(Objects.requireNonNullElse(given, old));
            String name = system.listed().name();
            if (given == null) {
                told.add(user + " no longer uses “" + name + "”.");
            } else if (system instanceof ClubRules club) {
                told.addAll(club.changesTold(old, given));
            } else if (old == null) {
                told.add(user + " now uses “" + name + "”.");
            } else {
                settings(name + where + ": ", fields(old), fields(given));
            }
        }
    }

    private void settings(String within, Map<String, Object> was, Map<String, Object> is) {
        for (String key : keys(was, is)) {
            Object old = was.get(key);
            Object given = is.get(key);
            if (Objects.equals(old, given)) {
                continue;
            }
            String name = within + (within.isEmpty() ? Words.capital(Words.spaced(key)) : Words.spaced(key));
            if (hasFields(old) && hasFields(given)) {
                settings(name + ", ", fields(old), fields(given));
            } else if (given instanceof Boolean) {
                told.add(within + (within.isEmpty() ? "The" : "the") + " rule “" + Words.capital(Words.spaced(key))
                        + "” is now " + spoken(given) + ".");
            } else {
                told.add(name + " is now " + spoken(given) + (old == null ? "" : ", not " + spoken(old)) + ".");
            }
        }
    }

    private static Set<String> keys(Map<String, ?> one, Map<String, ?> other) {
        TreeSet<String> keys = new TreeSet<>(one.keySet());
        keys.addAll(other.keySet());
        return keys;
    }

    private static boolean hasFields(@Nullable Object value) {
        return value instanceof Map || (value instanceof Record && !(value instanceof Id));
    }

    /** Those that aren't null. */
    private SortedMap<String, Object> fields(@Nullable Object value) {
        SortedMap<String, Object> fields = new TreeMap<>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, part) -> fields.put(spoken(key), part));
        } else if (value instanceof Record) {
            for (var part : value.getClass().getRecordComponents()) {
                fields.put(part.getName(), RecordFields.read(part.getAccessor(), value));
            }
        }
        fields.values().removeIf(Objects::isNull);
        return fields;
    }

    private String spoken(@Nullable Object value) {
        if (value instanceof Seat seat) {
            return campaign.findCountry(seat).map(Country::name).orElse(seat.value());
        }
        if (value instanceof PlaceId place && campaign.atlas().junctions().containsKey(place)) {
            return campaign.nameOf(place);
        }
        if (value instanceof List<?> list) {
            return Words.list(list, this::spoken);
        }
        if (hasFields(value)) {
            return Words.list(
                    fields(value).entrySet(), field -> Words.spaced(field.getKey()) + " " + spoken(field.getValue()));
        }
        return value == null
                ? "none"
                : value instanceof Enum<?> word ? Words.spaced(Words.of(word)) : Words.spoken(value);
    }
}
