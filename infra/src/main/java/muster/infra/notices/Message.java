package muster.infra.notices;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import muster.wire.Json;

/** What a row of the outbox says. */
interface Message {
    /** When it fell due. */
    Instant time();

    /** One that a webhook can take. */
    interface Post extends Message {
        String json(String publicUrl);

        String discord(String publicUrl);
    }

    /** Asks an address's owner whether he wants notices. */
    record Confirmation(Instant time) implements Message {}

    /** A sign-in mail as it waits, with no token. */
    record SignInWanted(Instant time) implements Message {}

    /** A sign-in mail as it is sent. The member's games tell him apart from another who has the same address. */
    record SignIn(Instant time, String member, List<String> games, String token) implements Message {}

    /** The types that aren't a {@link Notice}'s. */
    enum OwnType {
        CONFIRMATION,
        SIGN_IN,
        TEST
    }

    static Message read(ResultSet row) throws SQLException {
        String body = row.getString("body");
        Instant time = Instant.parse(Json.parse(body).get("timestamp").asText());
        return switch (row.getString("type")) {
            case "confirmation" -> new Confirmation(time);
            case "sign-in" -> new SignInWanted(time);
            case "test" -> new TestNotice(time);
            case "feed" -> new FeedPost(time, Json.parse(body), List.of());
            default -> Notice.parse(body, row.getString("seat_name"), row.getBoolean("for_member"));
        };
    }
}
