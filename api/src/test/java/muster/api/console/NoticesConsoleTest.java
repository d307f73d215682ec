package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import muster.testing.Device;
import muster.testing.HandClock;
import muster.testing.Mailbox;
import muster.testing.NeedsBrowser;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Asking for notices on a phone. */
@NeedsBrowser
class NoticesConsoleTest {
    private static void followMailLink(Device phone, String link) {
        phone.page.navigate(URI.create(phone.page.url()).resolve(link).toString());
    }

    @Test
    void aPlayerGivesHisAddressConfirmsItAndStopsItAndSeesHisWebhookFail() throws IOException {
        var discord = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        discord.createContext("/", exchange -> {
            exchange.sendResponseHeaders(404, -1);
            exchange.close();
        });
        discord.start();
        try (var mailbox = new Mailbox();
                var server = new TestServer(TestPostgres.migrated(), new HandClock(), mailbox.settings(), 0);
                var phone = Device.phone(server.client)) {
            var war = server.client.small("name:'Italy'");
            var desk = "#/campaigns/" + war.id() + "/desk";
            phone.expecting("422")
                    .sit(war, "rome")
                    .follow("Desk")
                    .press("Set your e-mail")
                    .fill("Address", "rome at example.org")
                    .press("Save")
                    .sees("Give one e-mail address")
                    .sound("notices-email")
                    .fill("Address", "rome@straße.example")
                    .press("Save")
                    .sees("Not confirmed yet");
            server.deliverAfter(Duration.ZERO);
            var request = mailbox.take().get(0);
            assertThat(request.header("To")).isEqualTo("rome@xn--strae-oqa.example");

            followMailLink(phone, request.link("confirm"));
            phone.seesAtOnce("“Italy”")
                    .sound("notices-confirm")
                    .press("Confirm")
                    .sees("Your address is confirmed");

            phone.open(desk)
                    .sees("On. Nothing has been sent yet.")
                    .press("Set your webhook")
                    .fill("URL", "http://127.0.0.1:" + discord.getAddress().getPort() + "/api/webhooks/1/its-token")
                    .sound("notices-webhook")
                    .press("Save")
                    .sees("Saved.")
                    .lacks("its-token");
            war.round();
            server.deliverAfter(Duration.ZERO);
            assertThat(mailbox.take()).map(Mailbox.Mail::subject).containsExactly("“Italy” awaits Rome");
            phone.sees("Discord answered 404").button("Change your webhook").scrollIntoViewIfNeeded();
            phone.sound("notices-desk")
                    .follow("Map")
                    .seesAtOnce("Your notices by webhook are failing.")
                    .tidy("notices-warning")
                    .press("See why")
                    .sees("Nothing more is sent")
                    .tidy("notices-why")
                    .press("Remove")
                    .sees("It is removed.");
            PlaywrightAssertions.assertThat(phone.button("See why")).hasCount(0);

            followMailLink(phone, request.link("stop"));
            phone.press("Stop them").sees("The mails are stopped").open(desk).sees("Stopped by the link in a mail.");
        } finally {
            discord.stop(0);
        }
    }
}
