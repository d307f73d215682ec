package muster.campaign.rules.houserules;

import java.util.AbstractMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.Settlement;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Id;
import muster.game.form.Words;

/** A country, an army or the like as a formula reads it. Each field is worked out when it is asked for, and two are equal if their ids are. */
final class Thing extends AbstractMap<String, Object> {

    /** A side's reports are its own fields, and also the fields of this one. */
    static final String REPORTS = "reports";

    private final Scene scene;
    private final Named named;

    Thing(Scene scene, Named named) {
        this.scene = scene;
        this.named = named;
    }

    /** Its own fields come before a counter of the same name, and a counter before a trait. */
    static SortedMap<String, String> fields(Campaign campaign, Sort sort) {
        SortedMap<String, String> fields = new TreeMap<>(Traits.of(campaign, sort));
        RuleBook book = RuleBook.of(campaign);
        book.counters().stream()
                .filter(counter -> Sort.of(counter.on()) == sort)
                .forEach(counter -> fields.put(counter.id(), "int"));
        if (sort == Sort.SIDE) {
            book.reports().forEach(report -> fields.put(report.id(), "int"));
            fields.put(REPORTS, REPORTS);
        }
        Parts.of(sort).forEach((name, part) -> fields.put(name, part.type()));
        return fields;
    }

    /** A value of the campaign's, as formulas have it. */
    static Object valueOf(Scene scene, Object value) {
        if (value instanceof Named named) {
            return Sort.THINGS.contains(named.sort())
                    ? new Thing(scene, named)
                    : valueOf(scene, named.value().value());
        }
        if (value instanceof List<?> list) {
            return list.stream().map(item -> valueOf(scene, item)).toList();
        }
        return value instanceof Integer number
                ? (Object) number.longValue()
                : value instanceof Id id ? id.value() : value instanceof Enum<?> word ? Words.of(word) : value;
    }

    private static Object blank(String type) {
        return switch (type) {
            case "int" -> 0L;
            case "double" -> 0.0;
            case "bool" -> false;
            case "string" -> "";
            default -> List.of();
        };
    }

    @Override
    public boolean containsKey(Object field) {
        return true;
    }

    @Override
    public Object get(Object key) {
        String field = (String) key;
        Knowers.readField(scene, named, field);
        Parts.Part part = Parts.of(named.sort()).get(field);
        if (part != null) {
            return part.value()
                    .apply(scene, named)
                    .map(value -> valueOf(scene, value))
                    .orElse(blank(part.type()));
        }
        Campaign campaign = scene.campaign();
        if (named.sort() == Sort.SIDE) {
            return field.equals(REPORTS)
                    ? this
                    : (Object) scene.battle(named)
                            .map(Engagement::settlement)
                            .map(Settlement::reports)
                            .map(reports -> reports.get(new Seat(named.id())))
                            .map(own -> own.get(field))
                            .orElse(0)
                            .longValue();
        }
        RuleBook.HouseCounter counter = RuleBook.of(campaign)
                .counter(field)
                .filter(one -> Sort.of(one.on()) == named.sort())
                .orElse(null);
        if (counter != null) {
            return scene.holder(named)
                    .map(holder -> scene.counter(counter, holder))
                    .orElse(0)
                    .longValue();
        }
        String type = Traits.of(campaign, named.sort()).get(field);
        if (type == null) {
            throw Refusal.of(
                    "faulty-house-rule", "No " + named.sort().word() + " has the trait '" + field + "' any longer.");
        }
        return Traits.on(scene, named, field)
                .flatMap(trait -> Traits.as(campaign, type, trait))
                .orElse(blank(type));
    }

    @Override
    public Set<Map.Entry<String, Object>> entrySet() {
        return Set.of(Map.entry("id", get("id")));
    }
}
