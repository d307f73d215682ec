package muster.api.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Remote;
import muster.testing.Snapshot;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** A page that is open while the database goes back. */
@NeedsBrowser
class WentBackConsoleTest {

    private static void write(Remote war, String text) {
        war.send("east", "{type:'send-letter',to:['west'],text:'" + text + "'}");
    }

    private static void showsOnly(Device phone, String... letters) {
        assertThat(phone.page.locator("main blockquote")).containsText(letters);
        assertThat(phone.page.locator("main blockquote")).hasCount(letters.length);
    }

    @Test
    void itDropsWhatWasLostSaysSoAndPlaysOn() {
        try (var server = TestServer.fresh();
                var phone = Device.phone(server.client).expecting("401").expecting("net::ERR")) {
            var url = server.services.database.url();
            var empty = Snapshot.of(url);
            var war = server.client.campaign("{scenario:'two-kingdoms'}");
            var start = Snapshot.of(url);
            phone.sit(war, "west").follow("Letters");
            write(war, "The first.");
            write(war, "The second.");
            phone.sees("The second.");

            // The log is shorter.
            start.restore();
            write(war, "The third.");
            phone.sees("lost the latest entries").sound("went-back").press("Dismiss");
            showsOnly(phone, "The third.");

            // It is as long as it was, and the page was out of reach meanwhile.
            phone.page.context().setOffline(true);
            phone.sees("No connection");
            start.restore();
            write(war, "The fourth.");
            phone.page.context().setOffline(false);
            phone.sees("lost the latest entries").press("Dismiss");
            showsOnly(phone, "The fourth.");

            // For a while it has no games, as during a restore.
            var latest = Snapshot.of(url);
            empty.restore();
            server.services.notifier.changed(war.id(), null);
            phone.sees("Forget this seat");
            latest.restore();
            showsOnly(phone, "The fourth.");

            phone.press("Send a letter")
                    .tick("Eastmark")
                    .fill("Text", "The fifth.")
                    .commit("Send a letter");
            phone.sees("The fifth.");
        }
    }
}
