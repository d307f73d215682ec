package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micronaut.http.HttpRequest;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import muster.game.Refusal;
import muster.infra.seats.Bearer;
import muster.infra.seats.Tokens;

/** Tells whose token a request has, and whether its route takes that. A token that has been seen there before costs no query here. */
@Singleton
final class Authentication {
    private static final WorkQueues.Queue NOTING = new WorkQueues.Queue("noting tokens' use", 1);

    private final Tokens tokens;
    private final Settings settings;
    private final NewTokens newTokens;
    private final RateLimits rates;
    private final DeviceCookie cookie;
    private final WorkQueues queues;

    /** Members' tokens whose use has been stored within the hour. */
    private final Cache<String, Boolean> noted = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofHours(1))
            .maximumSize(20_000)
            .build();

    Authentication(
            Tokens tokens,
            Settings settings,
            NewTokens newTokens,
            RateLimits rates,
            DeviceCookie cookie,
            WorkQueues queues) {
        this.tokens = tokens;
        this.settings = settings;
        this.newTokens = newTokens;
        this.rates = rates;
        this.cookie = cookie;
        this.queues = queues;
    }

    Identity.Demand demand(HttpRequest<?> request, Route route, Map<String, Object> variables) {
        boolean namesGame = variables.containsKey("id");
        return new Identity.Demand(
                Credentials.of(request, route.policy(), cookie),
                route.policy().who(),
                namesGame ? String.valueOf(variables.get("id")) : null,
                request.getHeaders().get("Muster-Seat"));
    }

    /** The token may have changed or died since it was last seen, so {@link #confirm} must follow, or a check under its game's lock. */
    CompletableFuture<Identity> identify(HttpRequest<?> request, Identity.Demand demand) {
        String hash = Tokens.hash(demand.credentials().text());
        Bearer seen = tokens.seen(hash, demand.root()).orElse(null);
        if (seen == null) {
            return newTokens
                    .inTurn(
                            request,
                            () -> isHostKey(demand)
                                    ? Optional.<Bearer>empty()
                                    : Optional.of(tokens.bearer(hash, demand.root())))
                    .handle((bearer, failure) -> {
                        if (failure != null) {
                            return dead(demand, failure.getCause() instanceof Refusal refusal ? refusal : failure);
                        }
                        rates.spend(request, hash);
                        return bearer.map(demand::admit).orElseGet(() -> demand.admit(Policy.Role.HOST));
                    });
        }
        rates.spend(request, hash);
        try {
            return CompletableFuture.completedFuture(demand.admit(seen));
        } catch (Refusal perhapsOutdated) {
            return queues.run(List.of(new WorkQueues.Queue("checks of " + hash, 1)), () -> check(demand, hash));
        }
    }

    /** As the database has it now. */
    Identity confirm(Identity.Demand demand, Identity identity) {
        Bearer bearer = identity.bearer();
        return bearer == null ? identity : check(demand, bearer.token().hash());
    }

    private Identity check(Identity.Demand demand, String hash) {
        try {
            return demand.admit(tokens.bearer(hash, demand.root()));
        } catch (Refusal refusal) {
            return dead(demand, refusal);
        }
    }

    private static Identity dead(Identity.Demand demand, Throwable failure) {
        if (failure instanceof Refusal refusal
                && refusal.ground() == Refusal.Ground.UNKNOWN_TOKEN
                && demand.who().admits(Policy.Role.DEAD)) {
            return demand.admit(Policy.Role.DEAD);
        }
        throw failure instanceof RuntimeException unchecked ? unchecked : new CompletionException(failure);
    }

    /** Beside the request, which must not wait for it or fail with it. */
    void noteUse(Identity identity) {
        Bearer bearer = identity.bearer();
        if (bearer != null
                && bearer.token().member() != null
                && noted.asMap().putIfAbsent(bearer.token().hash(), true) == null) {
            var unused = queues.run(
                    List.of(NOTING), () -> tokens.noteUse(bearer.token().hash()));
        }
    }

    private boolean isHostKey(Identity.Demand demand) {
        return demand.credentials().source() == Credentials.Source.HEADER
                && MessageDigest.isEqual(
                        demand.credentials().text().getBytes(UTF_8),
                        settings.hostKey().getBytes(UTF_8));
    }
}
