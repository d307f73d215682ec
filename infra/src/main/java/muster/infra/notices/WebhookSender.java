package muster.infra.notices;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import javax.net.ssl.SSLException;
import muster.battle.result.Result;
import muster.game.Seeds;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.io.entity.StringEntity;
import org.apache.hc.core5.io.CloseMode;

/** Posts a message to a webhook, as signed JSON or as a Discord message. */
final class WebhookSender implements Sender, AutoCloseable {
    private static final Duration LONGEST_CALL = Duration.ofSeconds(15);

    /** For a 429 that doesn't say how long. */
    private static final Duration USUAL_PAUSE = Duration.ofMinutes(1);

    private static final String SECRET_PREFIX = "whsec_";
    private static final Pattern RETRY_AFTER = Pattern.compile("\"retry_after\"\\s*:\\s*([0-9.]+)");

    private final Clock clock;
    private final String publicUrl;
    private final CloseableHttpClient http;

    WebhookSender(NoticeSettings settings, Clock clock, DnsResolver dns) {
        this.clock = clock;
        this.publicUrl = settings.publicUrl();
        AddressGuard guard = new AddressGuard(settings.allowPrivateWebhooks());
        // The guard judges the very addresses that are then dialled, so a name can't change in between.
        SystemDefaultDnsResolver guarded = new SystemDefaultDnsResolver() {
            @Override
            public InetAddress[] resolve(String host) throws UnknownHostException {
                // The client hands over an international name in Unicode, which the system can't look up.
                InetAddress[] addresses = dns.resolve(Domains.ascii(host).orElse(host));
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

    static String newSecret() {
        return SECRET_PREFIX + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Seeds.randomHex(32)));
    }

    @Override
    public Result send(Delivery delivery) {
        boolean discord = delivery.format() == Subscriptions.WebhookFormat.DISCORD;
        Message.Post message = (Message.Post) delivery.message();
        HttpPost post = discord ? toDiscord(delivery, message) : signed(delivery, message);
        // One limit on the whole call: a receiver that drips bytes would never meet a socket's timeout.
        CompletableFuture.delayedExecutor(LONGEST_CALL.toSeconds(), TimeUnit.SECONDS)
                .execute(post::cancel);
        try {
            return result(http.executeOpen(null, post, null), discord);
        } catch (UnknownHostException e) {
            // The same words for both, so that nobody learns the names on the host's own network.
            return new Failed("The webhook's host is unknown, or has no public address.");
        } catch (SSLException e) {
            return new Failed("No secure connection could be made to the webhook. Check its certificate.");
        } catch (IOException | IllegalStateException e) {
            return new Failed(
                    "The webhook could not be reached, or gave no answer in " + LONGEST_CALL.toSeconds() + " seconds.");
        } finally {
            // Drops the connection rather than read a body of any length.
            post.cancel();
        }
    }

    private HttpPost toDiscord(Delivery delivery, Message.Post message) {
        HttpPost post = post(Discord.url(delivery.address()), message.discord(publicUrl));
        post.setHeader("User-Agent", Discord.userAgent(publicUrl));
        return post;
    }

    /** As Standard Webhooks has it. */
    private HttpPost signed(Delivery delivery, Message.Post message) {
        String body = message.json(publicUrl);
        long timestamp = clock.instant().getEpochSecond();
        byte[] key = Base64.getDecoder().decode(delivery.secret().substring(SECRET_PREFIX.length()));
        HttpPost post = post(delivery.address(), body);
        post.setHeader("webhook-id", delivery.id());
        post.setHeader("webhook-timestamp", timestamp);
        post.setHeader(
                "webhook-signature",
                "v1,"
                        + Base64.getEncoder()
                                .encodeToString(Seeds.hmac(key, delivery.id() + "." + timestamp + "." + body)));
        return post;
    }

    private static HttpPost post(String url, String json) {
        HttpPost post = new HttpPost(url);
        post.setEntity(new StringEntity(json, ContentType.APPLICATION_JSON));
        return post;
    }

    private Result result(ClassicHttpResponse response, boolean discord) throws IOException {
        int status = response.getCode();
        if (status / 100 == 2) {
            return new Delivered(discord ? pauseBeforeTheLimit(response) : Duration.ZERO);
        }
        if (status == 429) {
            return new Throttled(
                    pauseInBody(response).or(() -> pauseInHeader(response)).orElse(USUAL_PAUSE));
        }
        if (status == 410) {
            return new AddressRejected("The webhook answered 410, which says that it is gone.");
        }
        Failed failed = new Failed(
                "The webhook answered " + status + ".", pauseInHeader(response).orElse(Duration.ZERO));
        return discord ? Discord.lastingError(status).orElse(failed) : failed;
    }

    /** Discord says when a call was the last that it takes for now, which spares a feed most 429s. */
    private static Duration pauseBeforeTheLimit(ClassicHttpResponse response) {
        return header(response, "X-RateLimit-Remaining")
                .filter("0"::equals)
                .flatMap(none -> header(response, "X-RateLimit-Reset-After"))
                .flatMap(WebhookSender::seconds)
                .orElse(Duration.ZERO);
    }

    private static Optional<String> header(ClassicHttpResponse response, String name) {
        return Optional.ofNullable(response.getFirstHeader(name)).map(Header::getValue);
    }

    /** Discord's body has it to the millisecond, where the header has whole seconds. */
    private static Optional<Duration> pauseInBody(ClassicHttpResponse response) throws IOException {
        String body = response.getEntity() == null
                ? ""
                : new String(response.getEntity().getContent().readNBytes(2_000), UTF_8);
        return RETRY_AFTER.matcher(body).results().findFirst().flatMap(found -> seconds(found.group(1)));
    }

    /** {@code Retry-After} is a number of seconds, or a date. */
    private Optional<Duration> pauseInHeader(ClassicHttpResponse response) {
        return header(response, "Retry-After")
                .flatMap(value -> seconds(value)
                        .or(() -> Optional.ofNullable(DateUtils.parseStandardDate(value))
                                .map(date -> Duration.between(clock.instant(), date))));
    }

    private static Optional<Duration> seconds(String text) {
        return text.matches("\\d{1,9}(\\.\\d+)?")
                ? Optional.of(Duration.ofMillis((long) Math.ceil(1_000 * Double.parseDouble(text))))
                : Optional.empty();
    }

    @Override
    public void close() {
        http.close(CloseMode.IMMEDIATE);
    }
}
