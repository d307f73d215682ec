package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpHeaders;
import io.micronaut.http.MutableHttpResponse;
import muster.infra.reads.ETags;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Gives a read its ETag, and answers 304 to a client that holds it. The tag is a hash of what is sent. So it changes
 * whenever the reply does, and can't tell of anything that the reply doesn't.
 */
final class ConditionalReads {
    private ConditionalReads() {}

    /** A route that can name its version before it makes the reply, as a view can, keeps its own tag. */
    static MutableHttpResponse<?> answer(HttpRequest<?> request, MutableHttpResponse<?> reply, @Nullable Object body) {
        HashCode content = reply.getHeaders().contains(HttpHeaders.ETAG) ? null : hashOf(body);
        if (content == null) {
            return reply;
        }
        String typed = reply.getHeaders().get(HttpHeaders.CONTENT_TYPE) + " " + content;
        String tag = "\"" + Hashing.sha256().hashString(typed, UTF_8).toString().substring(0, 32) + "\"";
        Replies.privately(reply).header(HttpHeaders.ETAG, tag);
        boolean held = ETags.held(request.getHeaders().get(HttpHeaders.IF_NONE_MATCH), tag);
        if (body instanceof FileBody file) {
            // Micronaut would answer 304 by the file's time, which two replies within a second share.
            ((MutableHttpHeaders) request.getHeaders()).remove(HttpHeaders.IF_MODIFIED_SINCE);
            if (held || request.getMethod() == HttpMethod.HEAD) {
                Uncheck.run(file.getInputStream()::close);
            }
        }
        if (held) {
            reply.status(HttpStatus.NOT_MODIFIED).body(null).getHeaders().remove(HttpHeaders.CONTENT_TYPE);
        }
        return reply;
    }

    private static @Nullable HashCode hashOf(@Nullable Object body) {
        if (body instanceof FileBody file) {
            return file.hash();
        }
        if (body instanceof String text) {
            return Hashing.sha256().hashString(text, UTF_8);
        }
        return body instanceof byte[] bytes ? Hashing.sha256().hashBytes(bytes) : null;
    }
}
