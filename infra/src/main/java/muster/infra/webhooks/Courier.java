package muster.infra.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import muster.infra.Chore;
import muster.infra.db.Database;
import muster.wire.Json;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.io.CloseMode;

/** Delivers notices at least once, with backoff, outside every game's lock. */
public final class Courier implements AutoCloseable {
    private static final int THREADS = 4;
    private static final Duration LONGEST_CALL = Duration.ofSeconds(15);

    /** How long a notice is one server's. If that dies, another takes it up after this. */
    private static final Duration LEASE = Duration.ofMinutes(1);

    private static final Duration FIRST_WAIT = Duration.ofSeconds(5);
    private static final Duration LONGEST_WAIT = Duration.ofHours(6);

    /** About four days of trying. */
    private static final int MOST_ATTEMPTS = 28;

    private record Parcel(
            String game,
            String seat,
            String id,
            boolean reminder,
            String body,
            int attempts,
            String url,
            boolean discord,
            String secret) {}

    /** {@code pause} is how long the receiver asked us to wait. */
    private record Answer(int status, Optional<Duration> pause) {}

    private final Database database;
    private final Clock clock;
    private final CloseableHttpClient http;
    private final Chore chore = new Chore("webhook courier", THREADS);

    public Courier(Database database, Clock clock, AddressGuard guard) {
        this.database = database;
        this.clock = clock;
        // The guard judges the very addresses that are then dialled, so a name can't change in between.
        SystemDefaultDnsResolver guarded = new SystemDefaultDnsResolver() {
            @Override
            public InetAddress[] resolve(String host) throws UnknownHostException {
                InetAddress[] addresses = super.resolve(host);
                if (!Arrays.stream(addresses).allMatch(guard::allows)) {
                    throw new UnknownHostException("Not a public address");
                }
                return addresses;
            }
        };
        http = HttpClients.custom()
                .setConnectionManager(PoolingHttpClientConnectionManagerBuilder.create()
                        .setDnsResolver(guarded)
                        .build())
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableContentCompression()
                .setUserAgent("Muster")
                .build();
    }

    public void start() {
        IntStream.range(0, THREADS).forEach(thread -> chore.every(Duration.ofSeconds(1), this::deliverOne));
    }

    /** Tries the notice that has been due longest, and says whether there was one. */
    public boolean deliverOne() {
        Instant now = clock.instant();
        Optional<Parcel> claimed = database.one(
                """
                update notices set due_at = ?, attempts = attempts + 1 from webhooks
                where webhooks.game = notices.game and webhooks.seat = notices.seat
                  and id = (select id from notices where due_at <= ? order by due_at limit 1 for update skip locked)
                returning id, reminder, body, attempts, url, format, secret, webhooks.game, webhooks.seat""",
                row -> new Parcel(
                        row.getString(8),
                        row.getString(9),
                        row.getString(1),
                        row.getBoolean(2),
                        row.getString(3),
                        row.getInt(4),
                        row.getString(5),
                        row.getString(6).equals("discord"),
                        row.getString(7)),
                now.plus(LEASE),
                now);
        claimed.ifPresent(parcel -> settle(parcel, call(parcel)));
        return claimed.isPresent();
    }

    private void settle(Parcel parcel, Answer answer) {
        boolean done = answer.status() / 100 == 2 || parcel.attempts() >= MOST_ATTEMPTS;
        // Discord bans those who keep calling a webhook that has been deleted.
        if (answer.status() == 410 || (answer.status() == 404 && parcel.discord())) {
            database.update(
                    "delete from webhooks where game = ? and seat = ? and secret = ?",
                    parcel.game(),
                    parcel.seat(),
                    parcel.secret());
        } else if (done && !parcel.reminder()) {
            database.update("delete from notices where id = ?", parcel.id());
        } else if (done) {
            // It stays until its deadline moves, so that it isn't stored and sent again.
            database.update("update notices set due_at = 'infinity' where id = ?", parcel.id());
        } else {
            Duration wait = answer.pause().orElse(FIRST_WAIT.multipliedBy(1L << (parcel.attempts() - 1)));
            database.update(
                    "update notices set due_at = ? where id = ?",
                    clock.instant().plus(wait.compareTo(LONGEST_WAIT) > 0 ? LONGEST_WAIT : wait),
                    parcel.id());
        }
    }

    private Answer call(Parcel parcel) {
        HttpPost post = new HttpPost(parcel.discord() ? Formats.confirming(parcel.url()) : parcel.url());
        String body = parcel.discord() ? Formats.discord(Json.parse(parcel.body())) : parcel.body();
        post.setEntity(new StringEntity(body, ContentType.APPLICATION_JSON));
        if (!parcel.discord()) {
            long timestamp = clock.instant().getEpochSecond();
            post.setHeader("webhook-id", parcel.id());
            post.setHeader("webhook-timestamp", timestamp);
            post.setHeader("webhook-signature", Formats.signature(parcel.secret(), parcel.id(), timestamp, body));
        }
        // One limit on the whole call: a receiver that drips bytes would never meet a socket's timeout.
        CompletableFuture.delayedExecutor(LONGEST_CALL.toSeconds(), TimeUnit.SECONDS)
                .execute(post::cancel);
        try {
            ClassicHttpResponse response = http.executeOpen(null, post, null);
            return new Answer(response.getCode(), response.getCode() == 429 ? pause(response) : Optional.empty());
        } catch (IOException | IllegalStateException unreachable) {
            return new Answer(0, Optional.empty());
        } finally {
            // Drops the connection rather than read a body of any length.
            post.cancel();
        }
    }

    /** In seconds: Discord's body has them to the millisecond, and the standard header in whole ones. */
    private static Optional<Duration> pause(ClassicHttpResponse response) throws IOException {
        String body = response.getEntity() == null
                ? ""
                : new String(response.getEntity().getContent().readNBytes(2_000), UTF_8);
        Matcher exact = Pattern.compile("\"retry_after\"\\s*:\\s*([0-9.]+)").matcher(body);
        return (exact.find()
                        ? Optional.of(exact.group(1))
                        : Optional.ofNullable(response.getFirstHeader("Retry-After"))
                                .map(Header::getValue))
                .filter(seconds -> seconds.matches("\\d{1,9}(\\.\\d+)?"))
                .map(seconds -> Duration.ofMillis((long) Math.ceil(1_000 * Double.parseDouble(seconds))));
    }

    @Override
    public void close() {
        http.close(CloseMode.IMMEDIATE);
        chore.close();
    }
}
