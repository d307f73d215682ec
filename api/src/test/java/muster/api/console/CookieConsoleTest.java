package muster.api.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.api.console.People.bareLink;
import static muster.api.console.People.invitation;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import muster.testing.Browsers;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** The cookie outlasts all that scripts can store, and serves only Muster's own pages. */
@NeedsBrowser
class CookieConsoleTest {
    /** Sends a note to a game's path as the console would, and gives the status. */
    static final String NOTE = """
            path => fetch(path + '/commands', {
              method: 'POST', referrerPolicy: 'same-origin', headers: {'Muster-Console': '1'},
              body: JSON.stringify({type: 'note', text: 'By cookie'})}).then(reply => reply.status)""";

    private static final String CLEAR = """
            async () => {
              localStorage.clear();
              sessionStorage.clear();
              for (const {name} of await indexedDB.databases()) indexedDB.deleteDatabase(name);
              for (const name of await globalThis.caches?.keys() ?? []) await caches.delete(name);
              for (const cookie of document.cookie.split(';')) document.cookie = cookie.split('=')[0] + '=; max-age=0; path=/';
            }""";

    /** Gives what each way of asking could read: a status, or that the browser kept the reply from it. */
    private static final String FETCHES = """
            async game => {
              const body = JSON.stringify({type: 'note', text: 'By cookie'});
              const told = [];
              for (const headers of [{}, {'Muster-Console': '1'}])
                for (const mode of ['cors', 'no-cors'])
                  for (const [url, more] of [[game + '/commands', {method: 'POST', body}], [game, {}], [new URL('/v1/me', game), {}]])
                    told.push(await fetch(url, {credentials: 'include', mode, headers, ...more})
                      .then(reply => reply.type === 'opaque' ? 'hidden' : String(reply.status), () => 'hidden'));
              return told;
            }""";

    private final Client server = TestServer.shared().client;

    @Test
    void withAllThatScriptsCanReachClearedHeIsStillSignedIn() {
        var war = server.campaign("{scenario:'two-kingdoms'}");
        try (var phone = Device.phone(server)) {
            phone.join(invitation(war), "Sam", "Westmark");
            var cookies = phone.page.context().cookies();
            assertThat(cookies).singleElement().matches(cookie -> cookie.httpOnly);
            assertThat(phone.stored()).doesNotContain(cookies.get(0).value);

            phone.open("#/").sees("Waiting for you").page.evaluate(CLEAR);
            phone.reload().sees("Sam").sees("Westmark").page.evaluate(CLEAR);
            phone.page.navigate("about:blank");
            phone.open(bareLink(war)).sees("Westmark (you)").commit("Send orders");
            assertThat(People.lastEntry(war, "umpire").get("person").asText()).isEqualTo("Sam");
        }
    }

    @Test
    void aPageOnAnotherPortCanNeitherSendNorReadWithIt() throws IOException {
        anotherOriginGetsNothing(Browsers.CHROMIUM, server);
    }

    static void anotherOriginGetsNothing(Browsers browser, Client server) throws IOException {
        var war = server.campaign("{scenario:'two-kingdoms'}");
        var game = server.base.replace("127.0.0.1", Browsers.HOST) + war.path();
        // As plain text, this form's one field is the command's JSON.
        var form = """
                <!doctype html><form method="post" enctype="text/plain" action="%s/commands">
                <input name='{"type":"note","text":"By cookie' value='"}'><button>Send</button></form>""".formatted(game).getBytes(UTF_8);
        var elsewhere = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        elsewhere.createContext("/", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, form.length);
            exchange.getResponseBody().write(form);
            exchange.close();
        });
        elsewhere.start();
        try (var phone = Device.phone(browser, server)) {
            phone.join(invitation(war), "Sam", "Westmark");
            var head = war.head();
            var other = phone.page.context().newPage();
            other.navigate(
                    "http://" + Browsers.HOST + ":" + elsewhere.getAddress().getPort() + "/");

            assertThat((List<?>) other.evaluate(FETCHES, game)).hasSize(12).allMatch("hidden"::equals);
            var refusal = other.waitForResponse(
                    game + "/commands", () -> other.locator("button").click());
            assertThat(refusal.status()).isEqualTo(401);
            if (browser == Browsers.CHROMIUM) {
                assertThat(refusal.request().headerValue("Cookie"))
                        .as("the form did bring the cookie")
                        .contains("muster");
            }
            assertThat(war.head()).isEqualTo(head);
            other.close();

            assertThat(phone.page.evaluate(NOTE, war.path())).isEqualTo(200);
            assertThat(war.head()).isEqualTo(head + 1);
        } finally {
            elsewhere.stop(0);
        }
    }
}
