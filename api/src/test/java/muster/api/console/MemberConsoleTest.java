package muster.api.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static muster.api.console.People.addSeat;
import static muster.api.console.People.bareLink;
import static muster.api.console.People.member;
import static muster.api.console.People.signIn;
import static muster.api.console.People.signInLink;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Photos;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** A member's seats, devices and tokens. */
@NeedsBrowser
class MemberConsoleTest {
    private final Client server = TestServer.shared().client;
    private final Remote war = server.create("campaigns", TestCampaign.namedSetup("name:'Italy'"));
    private final String sam = member(war, "rome", "Sam");

    @Test
    void aNoticesLinkOffersToSignInAndLeadsBackToTheGame() {
        try (var phone = Device.phone(server).expecting("401")) {
            phone.open(bareLink(war) + "/letters").sound("signed-out-game").press("Sign in");
            var link = signInLink(server, sam);
            phone.open(link).sees("signs you in as Sam").reload().sees("signs you in as Sam");
            phone.press("Sign in as Sam").sees("Send a letter").sees("Rome ⇄");
            phone.open(link).sees("no longer works").sees("signed in as Sam").sound("sign-in-dead");
        }
    }

    @Test
    void openingASignInLinkChangesNothingUntilItsButtonIsPressed() {
        var link = signInLink(server, sam);
        try (var scanner = Device.phone(server).expecting("401");
                var phone = Device.phone(server)) {
            scanner.open(link).sees("signs you in as Sam").lacks("Italy");
            phone.open(link).sees("signs you in as Sam");
            assertThat(scanner.page.context().cookies()).isEmpty();
            assertThat(server.get("/v1/me/devices", sam).ok().get("devices")).hasSize(1);

            phone.press("Sign in as Sam").sees("Italy");
            scanner.press("Sign in as Sam").sees("This sign-in link no longer works");
            assertThat(scanner.page.context().cookies()).isEmpty();
            assertThat(server.get("/v1/me/devices", sam).ok().get("devices")).hasSize(2);
        }
    }

    @Test
    void withTwoSeatsInAGameHePicksAndOneShowsNothingOfTheOther() {
        var blind = server.create("campaigns", TestCampaign.namedSetup("name:'Two hats',umpire:'blind'"));
        addSeat(sam, blind, "umpire");
        addSeat(sam, blind, "rome");
        blind.send("gauls", "{type:'send-letter',to:['rome'],text:'For Roman eyes.'}");
        try (var phone = signIn(Device.phone(server), server, sam)) {
            phone.open(bareLink(blind)).sees("Which seat?").lacks("Roman eyes").sound("pick-seat");
            phone.press("Open as Rome").sees("For Roman eyes.").follow("Letters");
            phone.press("Send a letter").fill("Text", "A Roman draft").press("Close");
            phone.press("Rome ⇄")
                    .sound("change-seat")
                    .press("Change to Umpire")
                    .sees("Umpire ⇄")
                    .lacks("Roman eyes");
            phone.follow("Letters")
                    .reload()
                    .sees("Umpire ⇄")
                    .lacks("Roman eyes")
                    .lacks("A Roman draft");

            phone.follow("Muster").follow("Two hats Rome").sees("Rome ⇄").commit("Send orders");
            assertThat(People.lastEntry(blind, "spectator").get("seat").asText())
                    .isEqualTo("rome");
        }
    }

    @Test
    void picturesAndExportsComeByTheCookie() throws IOException {
        war.send("gauls", "{type:'submit-orders',orders:[" + march("1-milan", "po", "capua") + "]}");
        war.send("umpire", "{type:'force-deadline'}");
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}");
        try (var phone = signIn(Device.phone(server), server, sam)) {
            phone.open(bareLink(battle)).sees("Rome ⇄");
            phone.press("File a battle report")
                    .fill("Your account", "We held.")
                    .give("Add photographs", "line.png", Photos.png(300, 200, 1));
            assertThat(phone.page.locator("dialog img")).hasJSProperty("naturalWidth", 300);
            phone.submit();
            phone.follow("Campaign").follow("Books");
            var table = phone.page.waitForDownload(
                    () -> phone.page.getByText("CSV").first().click());
            assertThat(Files.readString(table.path())).containsIgnoringCase("rome");
        }
    }

    @Test
    void aSeatThatIsReassignedLeavesHisOpenPageAndHisDevice() {
        try (var phone = signIn(Device.phone(server).expecting("403").expecting("401"), server, sam)) {
            phone.follow("Italy").follow("Letters").press("Send a letter").fill("Text", "A Roman draft");
            war.call("umpire", "POST", "/seats/rome/token", "").ok();
            phone.sees("You have no seat in this game")
                    .sees("signed in as Sam")
                    .lacks("A Roman draft")
                    .sound("seat-lost");
            assertThat(phone.stored()).doesNotContain(war.id());
        }
    }

    @Test
    void signingOutStopsEveryTabAndLeavesAGuestsSeat() {
        var other = server.campaign("{scenario:'two-kingdoms'}");
        try (var phone = signIn(Device.phone(server).expecting("401").sit(other, "west"), server, sam)) {
            phone.follow("Italy")
                    .follow("Letters")
                    .press("Send a letter")
                    .fill("Text", "A Roman draft")
                    .press("Close");
            var second = phone.page.context().newPage();
            second.navigate(phone.page.url());
            assertThat(second.locator("body")).containsText("Rome ⇄");

            phone.open("#/me")
                    .press("Sign out this device")
                    .sees("seats that it holds by their links")
                    .sound("sign-out");
            phone.press("Sign out")
                    .sees("This device has been signed out")
                    .sees("Westmark")
                    .lacks("Italy")
                    .sound("signed-out");
            assertThat(second.locator("body")).containsText("You have no seat");
            assertThat((String) second.evaluate("JSON.stringify({...sessionStorage})"))
                    .doesNotContain(war.id());
            assertThat(phone.stored()).doesNotContain("Sam", "Roman", war.id());
            assertThat(phone.page.context().cookies()).isEmpty();
        }
    }

    @Test
    void anotherMembersLinkTakesHisPlaceAndLeavesNothingOfHim() {
        var ann = member(server.campaign("{scenario:'two-kingdoms'}"), "west", "Ann");
        try (var phone = signIn(Device.phone(server), server, sam)) {
            phone.follow("Italy").follow("Letters").press("Send a letter").fill("Text", "A Roman draft");
            phone.open(signInLink(server, ann)).sees("signed in as Sam already").press("Sign in as Ann");
            phone.sees("You are signed in as Ann").sees("Westmark").lacks("Italy");
            assertThat(phone.stored()).doesNotContain("Roman", war.id());
        }
    }

    @Test
    void heRenamesHimselfGivesAProgramATokenEndsItAndLeaves() {
        try (var phone = signIn(Device.phone(server).expecting("401"), server, sam)) {
            phone.follow("Your page")
                    .press("Change name")
                    .fill("Your name", "Samuel")
                    .press("Save")
                    .sees("Samuel");
            phone.press("Add a token")
                    .fill("Which program", "The bot")
                    .sound("program-token")
                    .press("Make the token");
            var token = phone.field("Token").inputValue();
            assertThat(server.get("/v1/me/todo", token).ok().get("items")).hasSize(1);
            assertThat(server.get(war.path(), token).status()).isEqualTo(403);
            phone.press("Done").press("End the token for The bot").press("End the token");
            assertThat(phone.page.getByText("The bot")).hasCount(0);
            assertThat(server.get("/v1/me/todo", token).status()).isEqualTo(401);

            phone.press("Leave this server")
                    .sees("You give up 1 seat")
                    .press("Leave for good")
                    .sees("has been signed out");
            assertThat(server.get("/v1/me", sam).status()).isEqualTo(401);
        }
    }
}
