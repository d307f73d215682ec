package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import muster.game.Refusal;
import muster.infra.reads.Feed;
import muster.infra.seats.Token;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** The streams that are open: how they are written, how many there may be, and the word that ends them all. */
@Singleton
final class Streams {
    static final Duration HEARTBEAT = Duration.ofSeconds(15);

    private static final byte[] COMMENT = ":\n\n".getBytes(UTF_8);
    private static final int MOST = 5_000;
    /** A club's onlookers share the spectator's token. */
    static final int MOST_FOR_A_TOKEN = 200;

    /** A reply that is never sent, as to a HEAD, gives its place back after this. */
    private static final Duration TIME_TO_START = Duration.ofSeconds(10);

    private final Quota open = new Quota(MOST_FOR_A_TOKEN, MOST);
    private final Sinks.One<Boolean> closing = Sinks.one();

    int count() {
        return open.open();
    }

    /** Each list of items is sent at once, and an empty one as a comment, which keeps the connection open. */
    HttpResponse<Flux<byte[]>> reply(Token token, Flux<List<Feed.Item>> messages) {
        Flux<byte[]> events = messages.map(items -> items.isEmpty() ? COMMENT : frames(items))
                .startWith(COMMENT)
                // A dead token or a lost database ends it, and the client learns why when it reconnects.
                .onErrorComplete();
        return Replies.privately(HttpResponse.ok(admit(token, events)))
                .contentType(MediaType.TEXT_EVENT_STREAM)
                .header("X-Accel-Buffering", "no");
    }

    private static byte[] frames(List<Feed.Item> items) {
        return items.stream().map(Streams::frame).collect(Collectors.joining()).getBytes(UTF_8);
    }

    private static String frame(Feed.Item item) {
        return (item.event() == null ? "" : "event: " + item.event() + "\n")
                + (item.n() == null ? "" : "id: " + item.n() + "\n") + "data: " + item.data() + "\n\n";
    }

    /** Refuses at once if there is no room. A stream counts for as long as it is being read. */
    private <T> Flux<T> admit(Token token, Flux<T> stream) {
        Runnable release = open.take(token.hash())
                .orElseThrow(() -> new Refusal(
                        Refusal.Ground.TOO_FAST,
                        "too-many-streams",
                        "A token may have " + MOST_FOR_A_TOKEN
                                + " streams open, and a server 5,000. Close one, or poll the view."));
        Disposable unused = Mono.delay(TIME_TO_START).subscribe(tick -> release.run());
        return stream.takeUntilOther(closing.asMono()).doFirst(unused::dispose).doFinally(how -> release.run());
    }

    void endAll() {
        closing.emitValue(true, (signal, result) -> false);
    }
}
