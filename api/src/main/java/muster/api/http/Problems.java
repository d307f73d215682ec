package muster.api.http;

import io.micronaut.context.annotation.Primary;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Produces;
import io.micronaut.http.exceptions.ContentLengthExceededException;
import io.micronaut.http.server.exceptions.ExceptionHandler;
import io.micronaut.http.server.exceptions.response.ErrorContext;
import io.micronaut.http.server.exceptions.response.ErrorResponseProcessor;
import jakarta.inject.Singleton;
import java.net.URISyntaxException;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import muster.api.openapi.Problem;
import muster.game.Refusal;
import muster.game.form.Words;
import muster.infra.Failures;
import muster.infra.games.GameRef;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every error as an RFC 9457 problem: ours, the framework's, and the unforeseen. */
@Singleton
@Primary
@Produces
public final class Problems implements ExceptionHandler<Throwable, HttpResponse<?>>, ErrorResponseProcessor<byte[]> {
    private static final Logger LOG = LoggerFactory.getLogger(Problems.class);
    private static final String SIZES = "A body may have 2 MB at most, a picture 10 MB, and an archive 1 TB.";

    @Override
    @SuppressWarnings("rawtypes") // Micronaut's signature.
    public HttpResponse<?> handle(HttpRequest request, Throwable failure) {
        if (failure instanceof CompletionException && failure.getCause() != null) {
            return handle(request, failure.getCause());
        }
        if (failure instanceof Refusal refusal) {
            return of(refusal);
        }
        if (failure instanceof ContentLengthExceededException) {
            return of(Refusal.pastALimit(SIZES));
        }
        if (failure instanceof URISyntaxException || failure.getCause() instanceof URISyntaxException) {
            return of(Refusal.badParameter("The URL can't be read. Percent-encode its special characters."));
        }
        if (failure instanceof RejectedExecutionException) {
            return of(WorkQueues.busy());
        }
        if (Failures.diskFull(failure)) {
            LOG.error("The disk is full. Nothing can be stored until there is room.");
            return plain(
                            HttpResponse.status(HttpStatus.SERVICE_UNAVAILABLE),
                            "disk-full",
                            "The server's disk is full. Tell its host, and then send the request again, with the same Idempotency-Key.")
                    .header(HttpHeaders.RETRY_AFTER, "30");
        }
        if (Failures.passing(failure)) {
            return plain(
                            HttpResponse.status(HttpStatus.SERVICE_UNAVAILABLE),
                            "database-away",
                            "The database is away. Send the request again, with the same Idempotency-Key.")
                    .header(HttpHeaders.RETRY_AFTER, "2");
        }
        LOG.error("{} {} failed: {}", request.getMethodName(), request.getPath(), Failures.describe(failure));
        return plain(
                HttpResponse.status(HttpStatus.INTERNAL_SERVER_ERROR),
                "server-fault",
                "The server failed, and has logged where. A command is stored whole or not at all.");
    }

    @Override
    public MutableHttpResponse<byte[]> processResponse(ErrorContext context, MutableHttpResponse<?> reply) {
        HttpStatus status = reply.getStatus();
        return switch (status) {
            case NOT_FOUND -> plain(reply, "no-such-route", "There is no such route. /docs lists them all.");
            case METHOD_NOT_ALLOWED ->
                plain(
                        reply,
                        "wrong-method",
                        "This route doesn't take " + context.getRequest().getMethodName()
                                + ". The Allow header says what it takes.");
            case REQUEST_ENTITY_TOO_LARGE ->
                plain(reply, "past-a-limit", SIZES + " The URL and the headers must be short.");
            default -> plain(reply, Words.of(status), status.getReason() + ".");
        };
    }

    private static MutableHttpResponse<byte[]> of(Refusal refusal) {
        HttpStatus status = switch (refusal.ground()) {
            case MALFORMED -> HttpStatus.BAD_REQUEST;
            case UNKNOWN_TOKEN -> HttpStatus.UNAUTHORIZED;
            case NOT_YOURS -> HttpStatus.FORBIDDEN;
            case NOT_FOUND -> HttpStatus.NOT_FOUND;
            case CONFLICT -> HttpStatus.CONFLICT;
            case GONE -> HttpStatus.GONE;
            case MOVED_ON -> HttpStatus.PRECONDITION_FAILED;
            case TOO_LARGE -> HttpStatus.REQUEST_ENTITY_TOO_LARGE;
            case TOO_SLOW -> HttpStatus.REQUEST_TIMEOUT;
            case TOO_FAST -> HttpStatus.TOO_MANY_REQUESTS;
            case AGAINST_THE_RULES -> HttpStatus.UNPROCESSABLE_ENTITY;
        };
        MutableHttpResponse<?> reply = HttpResponse.status(status);
        if (status == HttpStatus.UNAUTHORIZED) {
            reply.header(HttpHeaders.WWW_AUTHENTICATE, "Bearer");
        } else if (status == HttpStatus.TOO_MANY_REQUESTS) {
            reply.header(HttpHeaders.RETRY_AFTER, "1");
        } else if (status == HttpStatus.REQUEST_TIMEOUT) {
            reply.header(HttpHeaders.CONNECTION, "close");
        }
        Optional<Refusal.Throw> needed = Optional.ofNullable(refusal.needed());
        return send(
                reply,
                new Problem(
                        "about:blank",
                        status.getReason(),
                        status.getCode(),
                        refusal.code(),
                        refusal.detail(),
                        refusal.faults().isEmpty() ? null : refusal.faults(),
                        needed.map(Refusal.Throw::purpose).orElse(null),
                        needed.map(Refusal.Throw::die).orElse(null),
                        needed.map(Refusal.Throw::count).orElse(null),
                        needed.map(Refusal.Throw::label).orElse(null),
                        needed.map(Refusal.Throw::oneByOne).orElse(null)));
    }

    private static MutableHttpResponse<byte[]> plain(MutableHttpResponse<?> reply, String code, String detail) {
        HttpStatus status = reply.getStatus();
        return send(
                reply,
                new Problem(
                        "about:blank",
                        status.getReason(),
                        status.getCode(),
                        code,
                        detail,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null));
    }

    private static MutableHttpResponse<byte[]> send(MutableHttpResponse<?> reply, Problem problem) {
        return Replies.privately(reply.contentType("application/problem+json")
                .body(GameRef.CAMPAIGNS.wire().bytes(problem, "")));
    }
}
