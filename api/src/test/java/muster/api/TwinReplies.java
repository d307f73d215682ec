package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import muster.testing.Client;

/**
 * Writes out a reply, headers and all, so that two games' replies can be compared. Ids, hashes and times are masked, and
 * so is an ETag. Those could still tell a secret by changing, so it also says whether they have since the last asking.
 */
final class TwinReplies {
    private static final Pattern RANDOM = Pattern.compile("[0-9a-f]{16,}|\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z");

    /** They follow from the clock, or from how many digits a time has. */
    private static final Set<String> BY_THE_CLOCK =
            Set.of("date", "expires", "last-modified", "content-length", "ratelimit");

    private record Request(String path, String token, String accept) {}

    private record Unmasked(List<String> tags, String body) {}

    private final Client server;
    private final Map<Request, Unmasked> latest = new HashMap<>();

    TwinReplies(Client server) {
        this.server = server;
    }

    static String masked(String text) {
        return RANDOM.matcher(text).replaceAll("#");
    }

    String of(String path, String token, String accept) {
        var reply = Client.send(
                server.request(path, token, "Accept", accept).build(), HttpResponse.BodyHandlers.ofString());
        assertThat(reply.statusCode()).as(path).isLessThan(500);

        var headers = new TreeMap<String, Object>();
        reply.headers().map().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
        headers.replaceAll((name, values) -> BY_THE_CLOCK.contains(name) ? "#" : values);

        var now = new Unmasked(reply.headers().allValues("ETag"), reply.body());
        var before = latest.put(new Request(path, token, accept), now);
        var change = before == null || before.equals(now) ? "" : " (changed)";
        return reply.statusCode() + change + masked(" " + headers + " " + reply.body());
    }
}
