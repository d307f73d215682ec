package muster.infra.notices;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import muster.game.Seat;
import org.apache.hc.client5.http.impl.InMemoryDnsResolver;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Names are looked up in the test's own table, which leads only to its own receiver on loopback. */
class InternationalWebhookTest {
    private static final Notice NOTICE = new Notice(
            Notice.Type.AWAITED,
            Instant.EPOCH,
            new Notice.Body.Data(
                    "campaign", "g", "Italy", new Seat("rome"), null, null, null, null, null, null, null, null),
            "Rome",
            false);

    @ParameterizedTest
    @CsvSource({
        "bücher.example, xn--bcher-kva.example",
        "xn--bcher-kva.example, xn--bcher-kva.example",
        "straße.example, xn--strae-oqa.example",
        "Bücher.straße.example, xn--bcher-kva.xn--strae-oqa.example"
    })
    void itIsCalledByItsOwnNameUnlessThatLeadsToAPrivateAddress(String typed, String ascii) throws IOException {
        List<String> hosts = new CopyOnWriteArrayList<>();
        var receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            hosts.add(exchange.getRequestHeaders().getFirst("Host"));
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        receiver.start();
        var dns = new InMemoryDnsResolver();
        dns.add(ascii, InetAddress.getLoopbackAddress());
        String port = ":" + receiver.getAddress().getPort();
        String url = new AddressGuard(false)
                .check("http://" + typed + port + "/hook")
                .toString();
        var delivery = new Delivery(
                "msg",
                NOTICE,
                "g",
                Channel.WEBHOOK,
                url,
                Subscriptions.WebhookFormat.JSON,
                WebhookSender.newSecret(),
                0);

        try (var guarded = new WebhookSender(new NoticeSettings(false, "", null), Clock.systemUTC(), dns);
                var open = new WebhookSender(new NoticeSettings(true, "", null), Clock.systemUTC(), dns)) {
            assertThat(guarded.send(delivery)).isInstanceOf(Sender.Failed.class);
            assertThat(open.send(delivery)).isEqualTo(new Sender.Delivered());
        } finally {
            receiver.stop(0);
        }

        assertThat(hosts).containsExactly(ascii + port);
    }

    @ParameterizedTest
    @ValueSource(strings = {"１２７。０。０。１", "①27.0.0.1:80", "ｌｏｃａｌｈｏｓｔ", "bücher.ｌｏｃａｌ", "bücher"})
    void anotherScriptHidesNoPrivateHost(String host) {
        assertThatThrownBy(() -> new AddressGuard(false).check("http://" + host + "/hook"))
                .hasMessageContaining("only public addresses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a／b.example", "a＠b.example", "bücher..example", "jörg@bücher.example", "jörg:1@a.example"})
    void aHostThatIsNoNameIsRefused(String host) {
        assertThatThrownBy(() -> new AddressGuard(true).check("http://" + host + "/hook"))
                .hasMessageContaining("host");
    }
}
