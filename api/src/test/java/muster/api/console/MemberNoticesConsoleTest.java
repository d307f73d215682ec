package muster.api.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static muster.api.console.People.addSeat;
import static muster.api.console.People.bareLink;
import static muster.api.console.People.member;
import static muster.api.console.People.signIn;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import muster.testing.Device;
import muster.testing.HandClock;
import muster.testing.Mailbox;
import muster.testing.NeedsBrowser;
import muster.testing.Receiver;
import muster.testing.Remote;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A member's notices are set once, and his address is his way back in. */
@NeedsBrowser
class MemberNoticesConsoleTest {
    private final Mailbox mailbox = new Mailbox();
    private final TestServer server = new TestServer(TestPostgres.migrated(), new HandClock(), mailbox.settings(), 0);
    private final Remote italy = server.client.small("name:'Italy'");
    private final String sam = member(italy, "rome", "Sam");

    @AfterEach
    void stop() {
        server.close();
        mailbox.close();
    }

    private List<Mailbox.Mail> mails() {
        server.deliverAfter(Duration.ZERO);
        return mailbox.take();
    }

    @Test
    void heGivesAnAddressAndLaterSignsInByItOnANewPhone() {
        try (var phone = signIn(Device.phone(server.client), server.client, sam)) {
            phone.sees("your way back in").sound("address-nudge").press("Give one");
            phone.fill("Address", "sam@example.org").press("Save").sees("Confirm your address");
            var confirming = mails().get(0).link("confirm");
            phone.page.navigate(URI.create(phone.page.url()).resolve(confirming).toString());
            phone.press("Confirm").sees("Your address is confirmed");

            phone.open("#/me").press("Send a test notice").sees("on its way").lacks("way back in");
            assertThat(mails()).map(mail -> mail.header("To")).containsExactly("sam@example.org");
        }
        try (var phone = Device.phone(server.client)) {
            phone.open(bareLink(italy)).press("Sign in").fill("Your e-mail address", "stranger@example.org");
            phone.press("Mail me a link").sees("If stranger@example.org is a member's confirmed address");
            assertThat(mails()).isEmpty();

            phone.fill("Your e-mail address", "sam@example.org")
                    .press("Mail me a link")
                    .sees("If sam@example.org is a member's confirmed address")
                    .sound("sign-in-by-mail");
            var link = mails().get(0).body().lines().filter(line -> line.contains("#/sign-in?"));
            phone.open(link.findFirst().orElseThrow()).press("Sign in as Sam").sees("Rome (you)");
            phone.open("#/me").sees("Signed in by mail");
        }
    }

    @Test
    void aWebhookThatIsSetAtOneDeskServesAllHisGames() {
        var gaul = server.client.small("name:'Gaul'");
        addSeat(sam, gaul, "gauls");
        try (var discord = new Receiver();
                var phone = signIn(Device.phone(server.client).expecting("422"), server.client, sam)) {
            phone.open(bareLink(italy) + "/desk").sees("the same for all your games");
            phone.press("Set your webhook")
                    .fill("URL", discord.url("/api/webhooks/1/its-token"))
                    .press("Save")
                    .press("Send a test notice")
                    .sees("on its way");
            server.deliverAfter(Duration.ZERO);
            assertThat(discord.calls).hasSize(1);
            gaul.send("umpire", "{type:'force-deadline'}");
            server.deliverAfter(Duration.ZERO);
            assertThat(discord.calls)
                    .hasSize(2)
                    .last()
                    .matches(call -> call.body().contains("Gaul"));

            phone.open("#/me").sees("The last went at").lacks("its-token").press("Set your Discord id");
            phone.fill("User id", "sam#1234").press("Save");
            assertThat(phone.page.locator("dialog .notice.fault")).isVisible();
            phone.sound("discord-id").fill("User id", "123456789012345678").press("Save");
            phone.button("Change your Discord id").scrollIntoViewIfNeeded();
            phone.sees("123456789012345678").sound("own-notices");
            phone.press("Change your Discord id").press("Remove").sees("not given");
            assertThat(server.client.get("/v1/me/notices", sam).ok().has("discord"))
                    .isFalse();
        }
    }
}
