package muster.api.http;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import muster.infra.TempFile;
import muster.infra.reads.ETags;
import org.jspecify.annotations.Nullable;

/** The headers and the forms that several replies share. */
final class Replies {
    private Replies() {}

    /** What one seat may see must never be served to another from a cache. */
    static <B> MutableHttpResponse<B> privately(MutableHttpResponse<B> reply) {
        return reply.getHeaders().contains(HttpHeaders.CACHE_CONTROL)
                ? reply
                : reply.header(HttpHeaders.CACHE_CONTROL, "private, no-cache")
                        .header(HttpHeaders.VARY, "Authorization, Cookie, Muster-Seat, Accept")
                        .header("X-Content-Type-Options", "nosniff");
    }

    /** A page that runs only what its policy allows. */
    static <B> MutableHttpResponse<B> page(MutableHttpResponse<B> reply, String cacheControl, String policy) {
        return reply.header(HttpHeaders.CACHE_CONTROL, cacheControl)
                .header("Content-Security-Policy", policy)
                .header("X-Content-Type-Options", "nosniff")
                .header("Referrer-Policy", "no-referrer");
    }

    /** {@code body} is JSON already. */
    static <B> MutableHttpResponse<B> json(MutableHttpResponse<?> reply, B body) {
        return privately(reply.body(body).contentType(MediaType.APPLICATION_JSON));
    }

    /** The reply is made only if the client doesn't hold that version. */
    static <B> MutableHttpResponse<B> unlessHeld(
            @Nullable String ifNoneMatch, String version, Supplier<MutableHttpResponse<B>> reply) {
        return (ETags.held(ifNoneMatch, version) ? HttpResponse.<B>notModified() : reply.get())
                .header(HttpHeaders.ETAG, version);
    }

    /** The file is deleted when it has been sent. */
    static MutableHttpResponse<?> file(TempFile file, MediaType type) throws IOException {
        return privately(HttpResponse.ok(new FileBody(file, type))).contentType(type);
    }

    /** Of these media types, the one that the request likes best, or else the first. */
    static String preferred(HttpRequest<?> request, String... offered) {
        return request.getHeaders().accept().stream()
                .map(type -> type.getName().toLowerCase(Locale.ROOT))
                .filter(List.of(offered)::contains)
                .findFirst()
                .orElse(offered[0]);
    }
}
