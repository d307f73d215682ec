package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import muster.game.Refusal;
import muster.game.form.Words;
import muster.infra.seats.Caller;
import muster.infra.seats.Tokens;

/** Tells whose token a request has, and holds it to its rate. A token that has been seen before costs no query here. */
@Singleton
final class Authentication {
    private final Tokens tokens;
    private final Settings settings;
    private final NewTokens newTokens;

    /** Each token's requests, in the second that starts with the first of them. */
    private final Cache<String, AtomicInteger> spent = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofSeconds(1))
            .maximumSize(100_000)
            .build();

    Authentication(Tokens tokens, Settings settings, NewTokens newTokens) {
        this.tokens = tokens;
        this.settings = settings;
        this.newTokens = newTokens;
    }

    /** Gives nothing for the host. A seat's token may have died since it was last seen, so it must be checked again. */
    CompletableFuture<Optional<Caller>> identify(HttpRequest<?> request) {
        String header = requireNonNullElse(request.getHeaders().get(HttpHeaders.AUTHORIZATION), "")
                .strip();
        if (!header.regionMatches(true, 0, "Bearer ", 0, 7)) {
            throw new Refusal(
                    Refusal.Ground.UNKNOWN_TOKEN,
                    "no-token",
                    "Send 'Authorization: Bearer TOKEN', with a seat's token to play or the host key to create a game.");
        }
        String token = header.substring(7).strip();
        String hash = Tokens.hash(token);
        Optional<Caller> seen = tokens.seen(hash);
        CompletableFuture<Optional<Caller>> holder = seen.isPresent()
                ? CompletableFuture.completedFuture(seen)
                : newTokens.inTurn(
                        request, () -> isHostKey(token) ? Optional.empty() : Optional.of(tokens.check(hash)));
        return holder.thenApply(known -> {
            requireWithinRate(hash);
            return known;
        });
    }

    private boolean isHostKey(String token) {
        return MessageDigest.isEqual(token.getBytes(UTF_8), settings.hostKey().getBytes(UTF_8));
    }

    private void requireWithinRate(String hash) {
        int limit = settings.rateLimit();
        if (limit > 0 && spent.get(hash, fresh -> new AtomicInteger()).incrementAndGet() > limit) {
            throw new Refusal(
                    Refusal.Ground.TOO_FAST,
                    "rate-limit",
                    "A token may make " + Words.count(limit, "request") + " a second. Wait, and send it again.");
        }
    }
}
