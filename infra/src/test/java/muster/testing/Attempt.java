package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Supplier;
import muster.game.Refusal;
import muster.wire.Json;

/** What the services gave, or their refusal. */
public record Attempt(JsonNode json, Refusal refusal) implements PlayedGame.Answer {
    public static Attempt of(Supplier<JsonNode> request) {
        try {
            return new Attempt(request.get(), null);
        } catch (Refusal refusal) {
            var json = Json.object().put("code", refusal.code()).put("detail", refusal.detail());
            var needed = refusal.needed();
            return new Attempt(
                    needed == null
                            ? json
                            : json.put("die", needed.die().value()).put("count", needed.count()),
                    refusal);
        }
    }

    @Override
    public JsonNode ok() {
        if (refusal != null) {
            throw new AssertionError(problem() + ": " + detail(), refusal);
        }
        return json;
    }

    @Override
    public boolean refused() {
        return problem().matches("(MALFORMED|NOT_YOURS|AGAINST_THE_RULES) .*");
    }

    /** Such as "GONE game-deleted", or "none". */
    public String problem() {
        return refusal == null ? "none" : refusal.ground() + " " + refusal.code();
    }

    public String detail() {
        return json.path("detail").asText();
    }
}
