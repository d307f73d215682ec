package muster.api.http;

import java.time.Duration;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import muster.game.Refusal;
import muster.infra.seats.SealedReplies;
import org.jspecify.annotations.Nullable;

/** The header that makes a request safe to send again. */
final class IdempotencyKeys {
    static final String HEADER = "Idempotency-Key";
    static final String DOC =
            "Up to 255 ASCII characters. A repeat gets the first answer, and another body with the same key gets 409.";

    private static final Pattern KEY = Pattern.compile("[ -~]{1,255}");

    private IdempotencyKeys() {}

    static @Nullable String checked(@Nullable String key) {
        if (key != null && !KEY.matcher(key).matches()) {
            throw Refusal.badParameter("An Idempotency-Key has from 1 to 255 ASCII characters.");
        }
        return key;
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
