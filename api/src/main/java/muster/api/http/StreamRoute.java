package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import muster.infra.games.GameRef;
import muster.infra.reads.Feed;
import muster.infra.services.Services;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** A game's entries as server-sent events. */
@Controller("/v1/{games:campaigns|battles}/{id}/stream")
@Produces(MediaType.ALL)
final class StreamRoute {
    private static final Duration HEARTBEAT = Duration.ofSeconds(15);
    private static final byte[] COMMENT = ":\n\n".getBytes(UTF_8);

    private final Services services;
    private final Streams streams;
    private final WorkQueues queues;

    StreamRoute(Services services, Streams streams, WorkQueues queues) {
        this.services = services;
        this.streams = streams;
        this.queues = queues;
    }

    @Get
    HttpResponse<Flux<byte[]>> stream(Call call) {
        Query query = call.query();
        String resumed = call.header("Last-Event-ID");
        Integer after = resumed == null || resumed.isBlank()
                ? query.number("after")
                : Query.number("Last-Event-ID", resumed.strip());
        GameRef<?> game = call.game();
        // A client that reconnects by itself repeats its first query, and the hash there is not that of its last entry.
        String hash = String.valueOf(after).equals(query.text("after")) ? query.text("hash") : null;
        Feed feed = services.feed(
                call.caller(), game, new Feed.Place(requireNonNullElse(after, 0), hash), query.seat("as"));
        // A game's streams all wake at once, and must not take every connection.
        Scheduler reader = Schedulers.fromExecutor(
                queues.executor(new WorkQueues.Queue("streams " + call.caller().game(), 2)));
        // Only the fact that something changed is queued here.
        Flux<byte[]> events = Flux.merge(1, changes(game, feed), heartbeats(feed))
                .concatMap(beat -> beat ? drain(feed, reader).defaultIfEmpty(List.of()) : drain(feed, reader), 0)
                .takeUntil(items -> items.contains(Feed.Item.RESET))
                .map(items -> items.isEmpty() ? COMMENT : frames(items))
                .startWith(COMMENT)
                // A dead token or a lost database ends it, and the client learns why when it reconnects.
                .onErrorComplete();
        return Replies.privately(HttpResponse.ok(streams.admit(call.caller(), events)))
                .contentType(MediaType.TEXT_EVENT_STREAM)
                .header("X-Accel-Buffering", "no");
    }

    /** Every other one also looks, in case a server died before it could tell of its last entry. */
    private static Flux<Boolean> heartbeats(Feed feed) {
        return Flux.interval(HEARTBEAT).onBackpressureLatest().map(tick -> {
            if (tick % 2 == 1) {
                feed.hear(null);
            }
            return true;
        });
    }

    private Flux<Boolean> changes(GameRef<?> game, Feed feed) {
        return Flux.create(
                sink -> {
                    sink.onDispose(services.notifier.follow(game.root(), committed -> {
                        feed.hear(committed);
                        sink.next(false);
                    })::run);
                    sink.next(false);
                },
                FluxSink.OverflowStrategy.LATEST);
    }

    private static Flux<List<Feed.Item>> drain(Feed feed, Scheduler reader) {
        List<Feed.Item> atHand = feed.atHand();
        Flux<List<Feed.Item>> told = atHand.isEmpty() ? Flux.empty() : Flux.just(atHand);
        return feed.behind() ? told.concatWith(look(feed).subscribeOn(reader)) : told;
    }

    private static Flux<List<Feed.Item>> look(Feed feed) {
        return Flux.generate(sink -> {
            List<Feed.Item> items = feed.next();
            if (items.isEmpty()) {
                sink.complete();
            } else {
                sink.next(items);
            }
        });
    }

    private static byte[] frames(List<Feed.Item> items) {
        return items.stream()
                .map(StreamRoute::frame)
                .collect(Collectors.joining())
                .getBytes(UTF_8);
    }

    private static String frame(Feed.Item item) {
        return (item.event() == null ? "" : "event: " + item.event() + "\n")
                + (item.n() == null ? "" : "id: " + item.n() + "\n") + "data: " + item.data() + "\n\n";
    }
}
