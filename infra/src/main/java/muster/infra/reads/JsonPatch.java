package muster.infra.reads;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import com.flipkart.zjsonpatch.DiffFlags;
import com.flipkart.zjsonpatch.JsonDiff;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

/** How one view differs from another. */
@Reply
@Doc("RFC 6902, over the view less `id`, `seat`, `at`, `head` and `actions`.")
public record JsonPatch(@JsonValue List<Step> steps) {
    @Reply(inline = true)
    public record Step(
            @Doc("`add`, `remove` or `replace`.") String op,
            @Doc("A JSON pointer.") String path,
            @Doc("Any JSON.") @Nullable JsonNode value) {}

    public static JsonPatch between(JsonNode before, JsonNode after) {
        EnumSet<DiffFlags> plain = EnumSet.of(
                DiffFlags.OMIT_MOVE_OPERATION, DiffFlags.OMIT_COPY_OPERATION, DiffFlags.OMIT_VALUE_ON_REMOVE);
        List<Step> steps = JsonDiff.asJson(before, after, plain)
                .valueStream()
                .map(step -> new Step(step.get("op").asText(), step.get("path").asText(), step.get("value")))
                .toList();
        return new JsonPatch(Frozen.concat(
                Frozen.without(steps, step -> whole(step).isPresent()),
                steps.stream()
                        .flatMap(step -> whole(step).stream())
                        .distinct()
                        .map(list -> new Step("replace", list, after.at(list)))
                        .toList()));
    }

    /** Who is awaited is replaced whole, since a campaign's battles may have changed it in the view that a client holds. */
    private static Optional<String> whole(Step step) {
        return Frozen.first(
                List.of("/waitingFor", "/awaited"), list -> step.path().startsWith(list + "/"));
    }
}
