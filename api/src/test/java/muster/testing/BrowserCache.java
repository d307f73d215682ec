package muster.testing;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;

/**
 * Lets the tests' browsers keep the console's files, since asking for each again costs more than most tests do. It is
 * part of every {@link TestServer}. The real jar, and any other client, have the product's own headers.
 */
@ServerFilter({"/console/**", "/lib/**"})
final class BrowserCache {
    @ResponseFilter
    void allow(HttpRequest<?> request, MutableHttpResponse<?> reply) {
        if (request.getHeaders().get(HttpHeaders.HOST).startsWith(Browsers.HOST)) {
            reply.getHeaders().set(HttpHeaders.CACHE_CONTROL, "max-age=86400, immutable");
        }
    }
}
