package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import muster.infra.play.Feed;
import muster.infra.seats.Pass;
import muster.infra.store.GameRef;
import muster.wire.Json;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.scheduler.Schedulers;

/** A game's entries as server-sent events. */
@Controller("/v1/{games:campaigns|battles}/{id}/stream")
@ExecuteOn(TaskExecutors.BLOCKING)
@Produces(MediaType.ALL)
final class StreamRoute {
    private static final Duration HEARTBEAT = Duration.ofSeconds(15);
    private static final byte[] COMMENT = ":\n\n".getBytes(UTF_8);

    private final Gate gate;

    StreamRoute(Gate gate) {
        this.gate = gate;
    }

    @Get
    HttpResponse<Flux<byte[]>> stream(HttpRequest<?> request, String games, String id) {
        Pass pass = gate.seat(request);
        Query query = new Query(request, "after", "as");
        String resumed = request.getHeaders().get("Last-Event-ID");
        Integer after = resumed == null || resumed.isBlank()
                ? query.number("after")
                : Query.number("Last-Event-ID", resumed.strip());
        GameRef<?> game = Gate.game(games, id);
        Feed feed = new Feed(gate.services, pass, game, requireNonNullElse(after, 0), query.seat("as"));
        // Only the fact that something changed is ever queued. A heartbeat also looks, in case a wake-up was lost.
        Flux<byte[]> events = Flux.merge(
                        1,
                        changes(game),
                        Flux.interval(HEARTBEAT).onBackpressureLatest().map(tick -> true))
                .concatMap(beat -> beat ? drain(feed).defaultIfEmpty(COMMENT) : drain(feed), 0)
                .startWith(COMMENT)
                // A dead token or a lost database ends it, and the client learns why when it reconnects.
                .onErrorComplete();
        return Replies.privately(HttpResponse.ok(events))
                .contentType(MediaType.TEXT_EVENT_STREAM)
                .header("X-Accel-Buffering", "no");
    }

    private Flux<Boolean> changes(GameRef<?> game) {
        return Flux.create(
                sink -> {
                    sink.onDispose(gate.services.watch.follow(game.root(), () -> sink.next(false))::run);
                    sink.next(false);
                },
                FluxSink.OverflowStrategy.LATEST);
    }

    private static Flux<byte[]> drain(Feed feed) {
        return Flux.<byte[]>generate(sink -> {
                    List<Feed.Item> items = feed.next();
                    if (items.isEmpty()) {
                        sink.complete();
                    } else {
                        sink.next(items.stream()
                                .map(StreamRoute::frame)
                                .collect(Collectors.joining())
                                .getBytes(UTF_8));
                    }
                })
                .subscribeOn(Schedulers.boundedElastic());
    }

    private static String frame(Feed.Item item) {
        return (item.n() == null ? "event: battle" : "id: " + item.n()) + "\ndata: " + Json.text(item.data()) + "\n\n";
    }
}
