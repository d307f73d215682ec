package muster.infra.seats;

import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import muster.game.Seeds;
import muster.infra.db.Database;
import org.jspecify.annotations.Nullable;

/**
 * A token that is about to be stored. Only its hash is kept, so this is the one time that its text is known.
 */
public final class NewToken {
    public final String id = Seeds.randomHex(8);
    public final String text = Seeds.randomHex(24);

    private final Map<String, @Nullable Object> columns = new LinkedHashMap<>();

    public NewToken(Token.TokenKind kind, Instant now) {
        with("hash", Tokens.hash(text)).with("id", id).with("kind", kind).with("created_at", now);
    }

    /** Sets a column of {@code tokens}. */
    public NewToken with(String column, @Nullable Object value) {
        columns.put(column, value);
        return this;
    }

    public NewToken store(Database database) {
        database.later(
                "insert into tokens (" + String.join(", ", columns.keySet()) + ") values (?"
                        + ", ?".repeat(columns.size() - 1) + ")",
                columns.values().toArray());
        return this;
    }
}
