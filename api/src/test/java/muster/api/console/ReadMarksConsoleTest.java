package muster.api.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static muster.api.console.People.member;
import static muster.api.console.People.signIn;
import static org.assertj.core.api.Assertions.assertThat;

import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** What has been read is the seat's, and not the device's. */
@NeedsBrowser
class ReadMarksConsoleTest {
    private final Client server = TestServer.shared().client;
    private final Remote war = server.campaign("{scenario:'two-kingdoms'}");

    private void write(String text) {
        war.send("east", "{type:'send-letter',to:['west'],text:'" + text + "'}");
    }

    /** The list of the latest entries has them all, read or not. */
    private static void onlyTheSecondIsNews(Device device) {
        assertThat(device.field("News")).containsText("The second.");
        assertThat(device.field("News")).not().containsText("The first.");
    }

    private int mark() {
        return war.get("west", "/news").ok().get("read").asInt();
    }

    @Test
    void aGuestsSecondDeviceShowsAllThatHeHasMissedAndNoMore() {
        write("The first.");
        try (var phone = Device.phone(server).sit(war, "west");
                var laptop = Device.phone(server)) {
            phone.sees("The first.")
                    .press("Mark as read")
                    .page
                    .waitForCondition(() -> !phone.stored().contains("muster.read"));
            write("The second.");
            war.round().round();
            onlyTheSecondIsNews(laptop.sit(war, "west"));
        }
    }

    @Test
    void aMarkThatAnEarlierReleaseLeftOnTheDeviceMovesToTheServer() {
        write("The first.");
        write("The second.");
        try (var phone = Device.phone(server).sit(war, "west")) {
            phone.sees("The first.")
                    .page
                    .evaluate("id => localStorage.setItem(`muster.read.${id}.west.`, '2')", war.id());
            onlyTheSecondIsNews(phone.reload());
            assertThat(mark()).isEqualTo(2);
            assertThat(phone.stored()).doesNotContain("muster.read");
        }
    }

    @Test
    void aKeyThatOnlyReadsKeepsItsMarkOnTheDevice() {
        write("The first.");
        var link = war.key("west", "A friend", ",readOnly:true").get("link").asText();
        try (var phone = Device.phone(server).expecting("403")) {
            phone.open(link).sees("The first.").press("Mark as read");
            write("The second.");
            onlyTheSecondIsNews(phone.reload());
            assertThat(mark()).isZero();
        }
    }

    @Test
    void aLoneBattlesUnreadCountGoesWhileItIsFoughtAndOnceItHasEnded() {
        var battle = server.battle("{scenario:'neerwinden'}");
        var sam = member(battle, "french", "Sam");
        battle.send("allies", "{type:'raise-dispute',entry:1,text:'The wrong table.'}");
        battle.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:false,text:'It stands.'}");
        try (var phone = signIn(Device.phone(server), server, sam)) {
            var games = phone.page.locator(".my-game");
            phone.sees("unread").follow("Neerwinden").press("Done").follow("Muster");
            assertThat(games).not().containsText("unread");

            battle.send("umpire", "{type:'report-result',winner:'allies'}");
            phone.sees("unread")
                    .follow("Neerwinden")
                    .sees("French ⇄")
                    .follow("Muster")
                    .seesAtOnce("1 finished game", "Ended");
            assertThat(games).not().containsText("unread");
        }
    }

    @Test
    void anOfferThatTheListOfWhatWaitsHasShownIsNoLongerUnread() {
        var sam = member(war, "west", "Sam");
        server.call("PUT", war.path() + "/read", sam, "{\"entry\":" + war.head() + "}");
        war.send("east", "{type:'offer-alliance',to:'west'}");
        try (var phone = signIn(Device.phone(server), server, sam)) {
            phone.sees("1 unread")
                    .follow("offers you an alliance")
                    .sees("Decline")
                    .follow("Muster");
            assertThat(phone.page.locator(".my-game")).not().containsText("unread");
        }
    }
}
