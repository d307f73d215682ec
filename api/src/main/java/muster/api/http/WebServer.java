package muster.api.http;

import io.micronaut.context.ApplicationContext;
import io.micronaut.runtime.graceful.GracefulShutdownCapable;
import io.micronaut.runtime.server.EmbeddedServer;
import io.micronaut.web.router.Router;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import muster.infra.services.Services;

/** Micronaut, listening. */
public final class WebServer implements AutoCloseable {
    private static final Duration LONGEST_DRAIN = Duration.ofSeconds(25);

    private final ApplicationContext context;

    private final int port;

    /** Port 0 takes any that is free. */
    public WebServer(Services services, Settings settings, String bind, int port) {

        context = ApplicationContext.builder()
                .deduceEnvironment(false)
                .environmentPropertySource(false)
                .banner(false)
                .properties(Map.of("micronaut.server.host", bind, "micronaut.server.port", port == 0 ? -1 : port))
                .singletons(settings, services, services.tokens)
                .start();
        this.port = context.getBean(EmbeddedServer.class).start().getPort();
    }

    public int port() {
        return port;
    }

    /** Each as its method and its template, such as "GET /v1/me". The HEAD that comes with each GET is left out. */
    public List<String> routes() {
        return context.getBean(Router.class)
                .uriRoutes()
                .map(route -> route.getHttpMethodName() + " " + route.getUriMatchTemplate())
                .filter(route -> !route.startsWith("HEAD"))
                .distinct()
                .toList();
    }

    public void gauge(String name, String description, Supplier<Number> value) {
        context.getBean(Metrics.class).gauge(name, description, value);
    }

    /** Takes no more requests, ends the streams, and waits for the answers to those that it has. */
    @Override
    public void close() {
        CompletionStage<?> drained =
                ((GracefulShutdownCapable) context.getBean(EmbeddedServer.class)).shutdownGracefully();
        context.getBean(Streams.class).endAll();
        drained.thenApply(done -> true)
                .toCompletableFuture()
                .completeOnTimeout(false, LONGEST_DRAIN.toSeconds(), TimeUnit.SECONDS)
                .join();
        context.close();
    }
}
