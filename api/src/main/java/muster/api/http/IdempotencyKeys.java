package muster.api.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import muster.game.Refusal;
import muster.infra.games.GameRef;
import muster.infra.seats.SealedReplies;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/** The header that makes a request safe to send again. */
final class IdempotencyKeys {
    static final String HEADER = "Idempotency-Key";
    static final String DOC =
            "Up to 255 ASCII characters. A repeat gets the first answer, and another body with the same key gets 409.";

    static final String BRIEF_DOC = "Up to 255 ASCII characters. For 15 minutes a repeat gets the first answer.";
    static final String SECRET_DOC =
            "From 16 to 255 random ASCII characters. For 15 minutes a repeat gets the first answer, though the token that sent it has died.";

    private static final Duration BRIEFLY = Duration.ofMinutes(15);
    private static final int SHORTEST_SECRET = 16;
    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    private IdempotencyKeys() {}

    static @Nullable String checked(@Nullable String key) {
        if (key != null && !KEY.matcher(key).matches()) {
            throw Refusal.badParameter("An Idempotency-Key has from 1 to 255 ASCII characters.");
        }
        return key;
    }

    /** For a request that ends its own token. Whoever saw that token could repeat it with a key that he guessed. */
    static @Nullable String secret(@Nullable String key) {
        if (key != null && key.length() < SHORTEST_SECRET) {
            throw Refusal.badParameter(
                    "Here an Idempotency-Key needs 16 characters or more, since whoever guessed it would get your token.");
        }
        return key;
    }

    /** For a request that makes or uses up a token, and is repeated only if its reply is lost. */
    static SealedReplies.@Nullable Repeat brief(Call call, @Nullable String key, Supplier<Record> body) {
        return repeat(
                call,
                key,
                BRIEFLY,
                () -> Json.hash((ObjectNode) GameRef.CAMPAIGNS.wire().write(body.get())));
    }

    /** For a request whose reply holds tokens. {@code body} gives a digest of its body. */
    static SealedReplies.@Nullable Repeat repeat(
            Call call, @Nullable String key, Duration kept, Supplier<String> body) {
        String given = checked(key);
        return given == null
                ? null
                : new SealedReplies.Repeat(
                        call.identity().credentials().text(),
                        given,
                        call.request().getPath() + " " + body.get(),
                        kept);
    }
}
