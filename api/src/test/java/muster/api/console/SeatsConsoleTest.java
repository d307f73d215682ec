package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Getting into a seat, and staying out of the others. */
@NeedsBrowser
class SeatsConsoleTest {
    private final Client server = TestServer.shared().client;

    private static String link(Remote game, String seat) {
        return "#" + game.path().substring(3) + "?seat=" + seat + "&token="
                + game.tokens().get(seat);
    }

    private void reassign(String path, String umpire, String seat) {
        server.call("POST", path + "/seats/" + seat + "/token", umpire, "").ok();
    }

    @Test
    void aBrowserThatHasForgottenEverythingGetsBackInByTheFileThatTheClaimSaved() {
        var war = server.small("");
        try (var phone = Device.phone(server)) {
            phone.open(link(war, "rome"))
                    .press("Claim this seat")
                    .sees("Keep your new link")
                    .sound("claim-keep");
            assertThat(phone.button("I have kept it").isDisabled()).isTrue();
            var file = phone.page
                    .waitForDownload(() -> phone.press("Save as a file"))
                    .path();
            assertThat(war.get("rome", "").status()).as("the old link, so far").isEqualTo(200);
            phone.press("I have kept it").sees("The seat is yours");
            assertThat(war.get("rome", "").status()).isEqualTo(401);

            phone.page.evaluate("localStorage.clear(), sessionStorage.clear()");
            phone.expecting("401")
                    .reload()
                    .sees("You have no seat")
                    .sound("no-seat")
                    .field("Open the file that you saved")
                    .setInputFiles(file);
            phone.sees("Rome (you)");
        }
    }

    @Test
    void aClaimWhoseReplyIsLostShowsAsUnfinished() {
        var war = server.small("");
        reassign(war.path(), war.tokens().get("rome"), "rome");
        try (var phone = Device.phone(server).expecting("401")) {
            phone.open(link(war, "rome"))
                    .seesAtOnce("Your claim wasn't finished")
                    .press("Claim this seat")
                    .press("Copy the link")
                    .press("I have kept it")
                    .sees("The seat is yours");
            phone.reload().sees("Rome (you)").lacks("wasn't finished");
        }
    }

    @Test
    void theLinksPageHandsOutOnlyLinksThatWork() {
        try (var host = Device.phone(server).expecting("401").host()) {
            host.press("Start The Two").sees("Westmark");
            var umpire = host.field("Open Umpire").getAttribute("href");
            var path = "/v1" + umpire.replaceAll(".*#|\\?.*", "");
            List.of("west", "spectator").forEach(seat -> reassign(path, umpire.replaceAll(".*token=", ""), seat));

            host.press("Copy the link of Westmark").sees("has been replaced, and no longer works");
            host.reload().sees("Eastmark").sees("Replaced").tidy("links-replaced");
            assertThat(host.page.getByText("Copy").count()).isEqualTo(2);
        }
    }

    @Test
    void aDeadSeatLeavesTheDeviceItsOther() {
        var war = server.small("");
        try (var phone = Device.phone(server).expecting("401").sit(war, "gauls").sit(war, "rome")) {
            reassign(war.path(), war.tokens().get("umpire"), "rome");
            phone.reload().sees("The link for Rome has been replaced").sound("dead-seat");
            phone.press("Go to the seat of Gauls")
                    .press("Show the view of Gauls")
                    .sees("Gauls (you)");
        }
    }

    @Test
    void neitherBackNorOpenGetsRoundTheCurtain() {
        try (var phone = Device.phone(server).host()) {
            phone.press("Start Neerwinden")
                    .press("Play both sides")
                    .press("Show the view of French")
                    .sees("Gardes")
                    .press("Hand over to Allies");
            phone.sees("Pass the phone to Allies").page.goBack();
            phone.follow("Open French").sees("Pass the phone to French").lacks("Gardes");
            phone.page.goBack();
            phone.page.goForward();
            phone.sees("Pass the phone to French").lacks("Gardes");
        }
    }

    @Test
    void olderRulingsAreAButtonAway() {
        var war = server.campaign("{scenario:'two-kingdoms'}");
        for (int i = 1; i <= 52; i++) {
            war.send("west", "{type:'raise-dispute',entry:1,text:'Query " + i + ".'}");
            war.send("umpire", "{type:'rule-on-dispute',dispute:" + i + ",upheld:false,text:'No.'}");
        }
        try (var phone = Device.phone(server).sit(war, "east")) {
            phone.follow("Desk").sees("Query 3.").lacks("Query 2.");
            phone.press("Older rulings").sees("Query 1.").lacks("Older rulings").tidy("older-rulings");
        }
    }

    @Test
    void theLettersTabFetchesOnlyWhatIsNewAndFollowsARewind() {
        var war = server.campaign("{scenario:'two-kingdoms'}");
        war.send("west", "{type:'send-letter',to:['east'],text:'The first.'}");
        try (var phone = Device.phone(server).sit(war, "east")) {
            var letters = phone.follow("Letters").page.locator("blockquote");
            letters.waitFor();
            var asked = new ArrayList<String>();
            phone.page.onRequest(request -> asked.add(request.url()));
            war.send("west", "{type:'send-letter',to:['east'],text:'The second.'}");
            letters.nth(1).waitFor();
            assertThat(asked)
                    .filteredOn(url -> url.contains("LetterSent"))
                    .isNotEmpty()
                    .allMatch(url -> url.endsWith("after=2"));
            war.send("umpire", "{type:'rewind',to:2,reason:'Again'}");
            phone.sees("in voided play");
            assertThat(letters.allTextContents()).containsExactly("The second.", "The first.");
        }
    }
}
