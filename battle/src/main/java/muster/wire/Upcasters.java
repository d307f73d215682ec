package muster.wire;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import muster.game.form.Frozen;

/** How each event that has changed its form is brought up to date as it is read. What is stored stays as it is. */
public final class Upcasters {
    /** Every change that has been released. Add to it, and never change or remove a step. */
    public static final Upcasters RELEASED = new Upcasters(Map.of());

    private final Map<String, List<Consumer<ObjectNode>>> steps;

    private Upcasters(Map<String, List<Consumer<ObjectNode>>> steps) {
        this.steps = steps;
    }

    /** Gives an event its next revision. {@code step} edits a copy of the revision before. */
    public Upcasters then(String type, Consumer<ObjectNode> step) {
        Map<String, List<Consumer<ObjectNode>>> all = new HashMap<>(steps);
        all.put(type, Frozen.plus(steps.getOrDefault(type, List.of()), step));
        return new Upcasters(all);
    }

    /** The revision that is written now. */
    int revision(String type) {
        return 1 + steps.getOrDefault(type, List.of()).size();
    }

    /** A stored event as it would be written now. */
    JsonNode current(JsonNode event) {
        String type = event.path("type").asText();
        int stored = event.path("revision").intValue();
        if (stored < 1 || stored > revision(type)) {
            throw new Clerk.UnknownEvent(type, event.path("revision").asText());
        }
        if (stored == revision(type)) {
            return event;
        }
        ObjectNode copy = event.deepCopy();
        steps.getOrDefault(type, List.of()).stream().skip(stored - 1L).forEach(step -> step.accept(copy));
        return copy.put("revision", revision(type));
    }
}
