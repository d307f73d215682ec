package muster.api.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.BasicHttpAttributes;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ResponseFilter;
import io.micronaut.http.annotation.ServerFilter;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.infra.services.Services;

/** What Prometheus is told. No label names a game, a seat or a command, since a count of those can tell a secret. */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Order(Ordered.HIGHEST_PRECEDENCE)
final class Metrics {
    private static final String STARTED = "muster.started";
    private static final Duration[] BUCKETS = IntStream.of(5, 25, 100, 500, 2_500, 10_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<Series, Timer> timers = new ConcurrentHashMap<>();

    /** {@code route} is the template, with no id in it. */
    private record Series(String method, String route, int status) {}

    Metrics(Services services, Streams streams) {
        Stream.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new ProcessorMetrics(), new UptimeMetrics())
                .forEach(binder -> binder.bindTo(registry));
        gauge("muster.database.up", "1 while the database answers.", () -> services.database.away() ? 0 : 1);
        gauge("muster.streams.open", "Event streams that are being read.", streams::count);
        counted("muster.games", "Campaigns and lone battles.", services, "select count(*) from games");
        counted(
                "muster.deadlines.overdue",
                "Campaigns whose deadline or bot is more than a minute late.",
                services,
                "select count(*) from games where due_at < now() - interval '1 minute'");
        counted(
                "muster.webhooks.failing",
                "Webhooks' notices that have failed, and will be tried again.",
                services,
                "select count(*) from notices where channel = 'webhook' and attempts > 0 and isfinite(due_at)");
        counted(
                "muster.mails.failing",
                "Mails that have failed, and will be tried again.",
                services,
                "select count(*) from notices where channel = 'email' and attempts > 0");
    }

    void gauge(String name, String description, Supplier<Number> value) {
        Gauge.builder(name, value).description(description).register(registry);
    }

    private void counted(String name, String description, Services services, String sql) {
        gauge(name, description, () -> {
            try {
                return services.database.one(sql, row -> row.getDouble(1)).orElseThrow();
            } catch (IllegalStateException away) {
                return Double.NaN;
            }
        });
    }

    @RequestFilter
    void start(HttpRequest<?> request) {
        request.setAttribute(STARTED, System.nanoTime());
    }

    @ResponseFilter
    void stop(HttpRequest<?> request, HttpResponse<?> reply) {
        if (request.getAttributes().getValue(STARTED) instanceof Long started) {
            String route = BasicHttpAttributes.getUriTemplate(request).orElse("none");
            timers.computeIfAbsent(new Series(request.getMethod().name(), route, reply.code()), this::timer)
                    .record(System.nanoTime() - started, TimeUnit.NANOSECONDS);
        }
    }

    private Timer timer(Series series) {
        return Timer.builder("muster.requests")
                .description("Requests, until the reply starts.")
                .tag("method", series.method())
                .tag("route", Route.plain(series.route()))
                .tag("status", String.valueOf(series.status()))
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }

    String scrape() {
        return registry.scrape();
    }
}
