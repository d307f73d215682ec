package muster.api.http;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.cookie.Cookie;
import io.micronaut.http.cookie.SameSite;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The cookie in which the console keeps a device's token, where scripts can't read it. It counts only with a header that no form
 * can send, and that another origin's script can't send with cookies, since CORS allows no credentials.
 */
@Singleton
final class DeviceCookie {
    private static final String FROM_CONSOLE = "Muster-Console";
    private static final Pattern PORT = Pattern.compile("^\\w+://[^/]*:(\\d+)(/|$)");

    /** Browsers keep none for longer. Each visit starts it afresh. */
    private static final Duration LIFE = Duration.ofDays(400);

    private final Settings settings;

    DeviceCookie(Settings settings) {
        this.settings = settings;
    }

    /** The origin is checked as well, in case a proxy has opened CORS further. Browsers name the site only to secure origins. */
    private boolean isFromOwnPage(HttpRequest<?> request) {
        HttpHeaders headers = request.getHeaders();
        if (!headers.contains(FROM_CONSOLE)) {
            return false;
        }
        String site = headers.get("Sec-Fetch-Site");
        if (site != null) {
            return site.equals("same-origin");
        }
        String origin = headers.get(HttpHeaders.ORIGIN);
        return origin == null
                || origin.replaceFirst("^https?://", "").equalsIgnoreCase(headers.get(HttpHeaders.HOST))
                || (settings.base(request) + "/").startsWith(origin + "/");
    }

    /** Browsers share a cookie between the ports of one machine, where two servers would otherwise replace each other's. */
    private String name(HttpRequest<?> request) {
        Matcher port = PORT.matcher(settings.base(request));
        return port.find() ? "muster-" + port.group(1) : "muster";
    }

    Optional<String> read(HttpRequest<?> request) {
        return isFromOwnPage(request)
                ? request.getCookies().findCookie(name(request)).map(Cookie::getValue)
                : Optional.empty();
    }

    /** Only the console is given it. */
    <B> MutableHttpResponse<B> set(HttpRequest<?> request, MutableHttpResponse<B> reply, String token) {
        return isFromOwnPage(request) ? reply.cookie(cookie(request, token).maxAge(LIFE)) : reply;
    }

    /** For a request that came with it, and has ended its token. */
    MutableHttpResponse<?> clear(Call call) {
        return call.identity().byCookie()
                ? HttpResponse.noContent().cookie(cookie(call.request(), "").maxAge(0))
                : HttpResponse.noContent();
    }

    private Cookie cookie(HttpRequest<?> request, String value) {
        // A server with a public address may still be reached by plain HTTP in the hall. A GET names its page only as
        // the referrer.
        String page = requireNonNullElse(
                request.getHeaders().get(HttpHeaders.ORIGIN),
                requireNonNullElse(request.getHeaders().get(HttpHeaders.REFERER), settings.base(request)));
        return Cookie.of(name(request), value)
                .path("/")
                .httpOnly(true)
                .sameSite(SameSite.Strict)
                .secure(page.startsWith("https:"));
    }
}
