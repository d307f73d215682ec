package muster.api.http;

import io.micronaut.context.ApplicationContext;
import io.micronaut.runtime.server.EmbeddedServer;
import java.util.Map;
import muster.infra.Services;

/** Micronaut, listening. */
public final class WebServer implements AutoCloseable {
    private final ApplicationContext context;
    private final int port;

    /** Port 0 takes any that is free. */
    public WebServer(Services services, Settings settings, String bind, int port) {
        context = ApplicationContext.builder()
                .deduceEnvironment(false)
                .environmentPropertySource(false)
                .banner(false)
                .properties(Map.of("micronaut.server.host", bind, "micronaut.server.port", port == 0 ? -1 : port))
                .singletons(new Gate(services, settings))
                .start();
        this.port = context.getBean(EmbeddedServer.class).start().getPort();
    }

    public int port() {
        return port;
    }

    @Override
    public void close() {
        context.close();
    }
}
