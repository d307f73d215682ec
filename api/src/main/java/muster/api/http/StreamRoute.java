package muster.api.http;

import static java.util.Objects.requireNonNullElse;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Header;
import java.util.List;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.games.GameRef;
import muster.infra.reads.Feed;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** A game's entries as server-sent events. */
@Controller(Routes.GAMES + "/{id}/stream")
final class StreamRoute extends Routes {
    private final Streams streams;
    private final WorkQueues queues;

    StreamRoute(Streams streams, WorkQueues queues) {
        this.streams = streams;
        this.queues = queues;
    }

    @Get
    @Operation(
            id = "stream{Kind}",
            summary = "The log as server-sent events",
            about =
                    "Each message's `data` is an entry, and its `id` the entry's `n`. A campaign's stream also sends `event: battle`, with no id"
                            + " and the data `{battle, head, stage, waitingFor}`, when one of the seat's battles changes, when another's changes who is awaited, and when anything is done in a settled one. It ends when the token dies."
                            + " If the database has lost the last entry that was sent, the stream sends `event: reset` with the id 0, and ends.")
    @Gives(value = "An endless stream.", types = MediaType.TEXT_EVENT_STREAM)
    HttpResponse<Flux<byte[]>> stream(
            Call call,
            @Doc("Start after this entry. The default is to start with entry 1.") Query<Integer> after,
            @Doc(AS_BY_UMPIRE) Query<Seat> as,
            @Doc("Resumes after this entry, whatever `after` says.") @Header("Last-Event-ID") @Nullable
                    String lastEventId,
            @Doc("The hash of the entry `after`. If that entry is no longer stored, the stream sends `event: reset`.")
                    Query<String> hash) {
        Integer last = lastEventId == null || lastEventId.isBlank()
                ? after.get()
                : Query.number("Last-Event-ID", lastEventId.strip());
        GameRef<?> game = call.game();
        // A client that reconnects by itself repeats its first query, and the hash there is not that of its last entry.
        String lastHash = String.valueOf(last).equals(after.text()) ? hash.get() : null;
        Feed feed = services.feed(call.caller(), game, new Feed.Place(requireNonNullElse(last, 0), lastHash), as.get());
        // A game's streams all wake at once, and must not take every connection.
        Scheduler reader = Schedulers.fromExecutor(
                queues.executor(new WorkQueues.Queue("streams " + call.caller().game(), 2)));
        // Only the fact that something changed is queued here.
        Flux<List<Feed.Item>> events = Flux.merge(1, changes(game, feed), heartbeats(feed))
                .concatMap(beat -> beat ? drain(feed, reader).defaultIfEmpty(List.of()) : drain(feed, reader), 0)
                .takeUntil(items -> items.contains(Feed.Item.RESET));
        return streams.reply(call.caller().token(), events);
    }

    /** Every other one also looks, in case a server died before it could tell of its last entry. */
    private static Flux<Boolean> heartbeats(Feed feed) {
        return Flux.interval(Streams.HEARTBEAT).onBackpressureLatest().map(tick -> {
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
}
