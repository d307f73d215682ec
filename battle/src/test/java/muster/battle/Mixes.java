package muster.battle;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import muster.testing.Quoted;
import muster.testing.TestBattle;

/** Joins systems' examples into one set-up. Every example calls its sides red and blue. */
public final class Mixes {
    private Mixes() {}

    public static ObjectNode of(List<RuleSystem<?, ?>> systems) {
        var examples = systems.stream()
                .map(system -> TestBattle.bundled(system, "example"))
                .toList();
        var mix = examples.get(0).deepCopy();
        mix.remove("lastTurn");
        for (var example : examples.subList(1, examples.size())) {
            mix.withObjectProperty("rules").setAll((ObjectNode) example.get("rules"));
            if (example.has("calendar")) {
                mix.set("calendar", example.get("calendar"));
            }
            for (var side : example.get("sides")) {
                var into = (ObjectNode)
                        Quoted.byId(mix.get("sides"), side.get("id").asText());
                into.put("bot", into.path("bot").asBoolean() || side.path("bot").asBoolean());
                side.path("units")
                        .valueStream()
                        .filter(unit -> Quoted.byId(
                                        into.path("units"), unit.get("id").asText())
                                .isMissingNode())
                        .forEach(unit -> into.withArrayProperty("units").add(unit.<JsonNode>deepCopy()));
            }
        }
        examples.forEach(example -> lendTraits(example, mix));
        return mix;
    }

    /** A unit from one example takes the traits that another's system needs from a like unit there. */
    private static void lendTraits(ObjectNode example, ObjectNode mix) {
        for (var side : example.get("sides")) {
            var lenders = side.path("units").valueStream().toList();
            for (var unit :
                    Quoted.byId(mix.get("sides"), side.get("id").asText()).path("units")) {
                if (Quoted.byId(side.path("units"), unit.get("id").asText()).isMissingNode()) {
                    lenders.stream()
                            .max(Comparator.comparing(
                                    lender -> lender.get("arm").equals(unit.get("arm"))))
                            .ifPresent(lender -> lender.path("traits")
                                    .properties()
                                    .forEach(trait -> ((ObjectNode) unit)
                                            .withObjectProperty("traits")
                                            .putIfAbsent(trait.getKey(), trait.getValue())));
                }
            }
        }
    }
}
