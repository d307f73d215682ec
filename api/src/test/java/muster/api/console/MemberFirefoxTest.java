package muster.api.console;

import static muster.api.console.People.bareLink;
import static muster.api.console.People.invitation;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import muster.testing.Browsers;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** A member's main path, in a second engine. */
@NeedsBrowser(Browsers.FIREFOX)
class MemberFirefoxTest {
    private final Client server = TestServer.shared().client;

    @Test
    void heJoinsPlaysSignsInElsewhereAndSignsTheFirstBrowserOut() {
        var war = server.campaign("{scenario:'two-kingdoms'}");
        try (var first = Device.phone(Browsers.FIREFOX, server);
                var second = Device.phone(Browsers.FIREFOX, server)) {
            first.join(invitation(war), "Sam", "Westmark")
                    .page
                    .evaluate("localStorage.clear(), sessionStorage.clear()");
            first.reload().commit("Send orders").follow("Muster").sees("Your games");
            var link = first.follow("Your page").linkFrom("Sign in another device");
            first.open(bareLink(war)).sees("Westmark ⇄");

            second.open(link).press("Sign in as Sam").sees("Your games");
            war.send("east", "{type:'submit-orders',orders:[]}");
            second.sees("Waiting for you").tidy("firefox.my-games");
            second.follow("Your page").press("Sign out Firefox").press("Sign out Firefox");
            first.sees("You have no seat").lacks("Westmark");
            assertThat(first.page.evaluate(CookieConsoleTest.NOTE, war.path())).isEqualTo(401);
        }
    }

    @Test
    void aPageOnAnotherPortCanNeitherSendNorReadWithHisCookie() throws IOException {
        CookieConsoleTest.anotherOriginGetsNothing(Browsers.FIREFOX, server);
    }
}
