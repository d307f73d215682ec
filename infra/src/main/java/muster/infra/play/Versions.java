package muster.infra.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Arrays;
import java.util.stream.Stream;
import muster.game.Refusal;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/** A view's ETag, which stands for its head and its seat. */
public final class Versions {
    private Versions() {}

    public static String of(int head, Seat seat) {
        return "\"" + head + "-" + URLEncoder.encode(seat.value(), UTF_8) + "\"";
    }

    private static Stream<String> listed(String header) {
        return Arrays.stream(header.split(",")).map(tag -> tag.strip().replaceFirst("^W/", ""));
    }

    public static boolean held(@Nullable String ifNoneMatch, String tag) {
        return ifNoneMatch != null && listed(ifNoneMatch).anyMatch(held -> held.equals("*") || held.equals(tag));
    }

    /** Any seat's tag will do: the question is only whether the game has moved on. */
    static void requireUnmoved(@Nullable String ifMatch, int head) {
        if (ifMatch != null
                && listed(ifMatch).noneMatch(held -> held.equals("*") || held.startsWith("\"" + head + "-"))) {
            throw new Refusal(
                    Refusal.Ground.MOVED_ON,
                    "moved-on",
                    "The game has moved on to entry " + head
                            + " since that view. Read it again before you send the command.");
        }
    }
}
