package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import java.time.Duration;
import java.util.List;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.infra.members.GameWatch;
import muster.infra.reads.Feed;
import muster.infra.seats.Token;
import reactor.core.publisher.Flux;
import reactor.core.publisher.FluxSink;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** One stream for all of a member's games. */
@Controller("/v1/me/stream")
@Policy(who = Policy.Who.HOLDER)
final class MemberStreamRoute extends Routes {
    /** Between two looks, so that a busy table costs its members' streams little. */
    private static final Duration REST = Duration.ofMillis(200);

    private final Streams streams;
    private final Scheduler reader;

    MemberStreamRoute(Streams streams, WorkQueues queues) {
        this.streams = streams;
        reader = Schedulers.fromExecutor(queues.executor(new WorkQueues.Queue("members' streams", 4)));
    }

    @Get
    @Operation(
            id = "streamMyGames",
            summary = "Which of your games have changed, as server-sent events",
            about =
                    "Each message's `data` is `{game, kind, seat, awaited}`, with `gone: true` if you no longer have that seat. Nothing is sent again, so read `/v1/me`"
                            + " once it is open. The scope `todo` hears only of games that await you, or have just ceased to. It ends when the token dies.",
            tag = MemberRoutes.TAG)
    @Gives(value = "An endless stream.", types = MediaType.TEXT_EVENT_STREAM)
    HttpResponse<Flux<byte[]>> stream(Call call) {
        Token token = call.bearer().token();
        GameWatch watch = new GameWatch(services.myGames, services.members, token);
        Flux<Boolean> changes = Flux.create(
                sink -> {
                    watch.start(() -> sink.next(false));
                    sink.onDispose(watch::stop);
                },
                FluxSink.OverflowStrategy.LATEST);
        Flux<Boolean> heartbeats =
                Flux.interval(Streams.HEARTBEAT).onBackpressureLatest().map(tick -> true);
        return streams.reply(
                token,
                Flux.merge(1, changes, heartbeats)
                        .concatMap(
                                beat -> Mono.fromSupplier(() -> items(call, watch))
                                        .subscribeOn(reader)
                                        .filter(items -> beat || !items.isEmpty())
                                        .concatWith(Mono.delay(REST).then(Mono.empty())),
                                0));
    }

    private static List<Feed.Item> items(Call call, GameWatch watch) {
        return watch.next().stream()
                .map(change -> new Feed.Item(null, null, new String(call.bytes(change), UTF_8)))
                .toList();
    }
}
