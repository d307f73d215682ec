package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import muster.game.Seat;
import muster.infra.games.GameRef;
import org.jspecify.annotations.Nullable;

/**
 * What the routes need to know of their server.
 *
 * @param publicUrl the base of every link, or null to take it from each request
 * @param rateLimit requests a second for each token, or 0 for no limit
 */
public record Settings(String hostKey, @Nullable String publicUrl, int rateLimit) {
    private static final Pattern HOST = Pattern.compile("[\\w.\\-\\[\\]:]+");

    /** The token goes in the fragment, which a browser never sends. */
    public static String link(String base, GameRef<?> game, Seat seat, String token) {
        return base + "/#/" + game.kind().name() + "s/" + game.id() + "?seat=" + URLEncoder.encode(seat.value(), UTF_8)
                + "&token=" + token;
    }

    /** To one of the console's pages that is no game's. */
    public static String link(String base, String page, String token) {
        return base + "/#/" + page + "?token=" + token;
    }

    String link(HttpRequest<?> request, GameRef<?> game, Seat seat, String token) {
        return link(base(request), game, seat, token);
    }

    String base(HttpRequest<?> request) {
        if (publicUrl != null) {
            return publicUrl;
        }
        String host = request.getHeaders().get(HttpHeaders.HOST);
        return "http://" + (host != null && HOST.matcher(host).matches() ? host : "localhost");
    }

    @Override
    public String toString() {
        return "Settings";
    }
}
