package muster.api.http;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import muster.game.Refusal;
import muster.infra.seats.Tokens;

/** A token's text as a request brought it, and where. */
record Credentials(String text, Source source) {
    static final Credentials NONE = new Credentials("", Source.HEADER);

    enum Source {
        HEADER,
        COOKIE,
        URL
    }

    static Credentials of(HttpRequest<?> request, Policy policy, DeviceCookie cookie) {
        String header = requireNonNullElse(request.getHeaders().get(HttpHeaders.AUTHORIZATION), "")
                .strip();
        if (header.regionMatches(true, 0, "Bearer ", 0, 7)) {
            if (Tokens.isWholeLink(header)) {
                throw new Refusal(Refusal.Ground.UNKNOWN_TOKEN, "unknown-token", Tokens.WHOLE_LINK);
            }
            return new Credentials(header.substring(7).strip(), Source.HEADER);
        }
        String inUrl = policy.tokenInUrl() ? request.getParameters().get("token") : null;
        if (inUrl != null) {
            return new Credentials(inUrl, Source.URL);
        }
        return cookie.read(request)
                .map(text -> new Credentials(text, Source.COOKIE))
                .orElseThrow(() -> new Refusal(
                        Refusal.Ground.UNKNOWN_TOKEN,
                        "no-token",
                        "Send 'Authorization: Bearer TOKEN'. This route takes " + policy.who().takes + "."));
    }

    @Override
    public String toString() {
        return "Credentials";
    }
}
