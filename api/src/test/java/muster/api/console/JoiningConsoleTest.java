package muster.api.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static muster.api.console.People.bareLink;
import static muster.api.console.People.invitation;
import static muster.api.console.People.member;
import static muster.api.console.People.signInLink;
import static muster.api.console.People.tokenOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Person;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** From one link in the club's chat, or a seat's own link, to being a member. */
@NeedsBrowser
class JoiningConsoleTest {
    private final Client server = TestServer.shared().client;

    private Remote italy() {
        return server.create("campaigns", TestCampaign.namedSetup("name:'Italy'"));
    }

    @Test
    void fourTakeSeatsByOneLinkAndOneOfThemMovesToAnotherBrowser() {
        var war = server.campaign("{scenario:'four-duchies',name:'The long war',deadlines:{orders:'P3D'}}");
        var seats = Quoted.each(war.view("umpire").get("countries"), "name");
        var second = italy();
        try (var umpire = Device.phone(server).sit(war, "umpire");
                var first = Device.phone(server).expecting("401");
                var laptop = Device.phone(server)) {
            var link = umpire.follow("Desk").seesAtOnce("Make the invitation").linkFrom("Make the invitation");
            umpire.press("Show the link").sound("invitation-shown").press("Close");
            first.open(link)
                    .seesAtOnce("The long war", "Your name", "Take the seat")
                    .sound("join");
            first.join(link, "Sam", seats.get(0)).sound("joined");
            var others = List.of("Ann", "<b>Bo</b>", "Cy");
            for (int i = 0; i < others.size(); i++) {
                try (var phone = Device.phone(server)) {
                    phone.join(link, others.get(i), seats.get(i + 1));
                }
            }
            umpire.sees("taken by Sam")
                    .sees("taken by <b>Bo</b>")
                    .sees("taken by Cy")
                    .sees("No seat is free");
            umpire.field("Seats").scrollIntoViewIfNeeded();
            umpire.sound("desk-seats");
            assertThat(war.get("spectator", "/log").raw().body()).contains("Sam", "Ann", "<b>Bo</b>", "Cy");

            first.open(invitation(second))
                    .sees("You join as Sam")
                    .sound("join-as")
                    .takes("Rome");
            first.press("Mark as read").commit("Send orders");
            second.send("gauls", "{type:'send-letter',to:['rome'],text:'Yield.'}");
            var signIn = first.open("#/").follow("Your page").linkFrom("Sign in another device");

            laptop.open(signIn).sees("This link signs you in as Sam").sound("sign-in");
            assertThat(laptop.page.url()).doesNotContain("token");
            laptop.press("Sign in as Sam").seesAtOnce("The long war", "Italy").sound("my-games");
            assertThat(laptop.field("Waiting for you")).containsText("orders");
            assertThat(laptop.field("Waiting for you")).containsText("Deadline");
            assertThat(laptop.field("Waiting for you")).not().containsText("Italy");
            assertThat(laptop.field("Your other games")).containsText("1 unread");
            laptop.follow("Italy")
                    .sees("Yield.")
                    .press("Mark as read")
                    .follow("Muster")
                    .sees("Your other games");
            assertThat(laptop.field("Your other games")).not().containsText("unread");

            second.send("gauls", "{type:'offer-alliance',to:'rome'}");
            laptop.sees("Gauls offers you an alliance");

            first.open(bareLink(second))
                    .follow("Letters")
                    .press("Send a letter")
                    .fill("Text", "A secret plan.");
            first.page.waitForCondition(() -> first.stored().contains("A secret plan."));
            laptop.follow("Your page").sees("You joined on it").sound("own-page");
            laptop.press("Sign out Chrome").press("Sign out Chrome");
            first.sees("This device has been signed out")
                    .sees("You have no seat")
                    .lacks("Italy")
                    .lacks("Yield");
            assertThat(first.stored()).doesNotContain("A secret plan.", "Sam", "Italy", "Rome", second.id(), war.id());
            var head = second.head();
            assertThat(first.page.evaluate(CookieConsoleTest.NOTE, second.path()))
                    .isEqualTo(401);
            assertThat(second.head()).isEqualTo(head);
        }
    }

    @Test
    void theSlowerOfTwoIsToldAndPicksAgainAndAWithdrawnLinkIsExplained() {
        var war = italy();
        try (var umpire = Device.phone(server).sit(war, "umpire");
                var phone = Device.phone(server).expecting("409").expecting("401")) {
            var link = umpire.follow("Desk").linkFrom("Make the invitation");
            phone.open(link).press("Take the seat").sees("Pick a seat first").tick("Rome");
            phone.press("Take the seat").sees("Type your name first").fill("Your name", "Sam");
            server.call("POST", "/v1/members", tokenOf(link), "{\"name\":\"Ann\",\"seat\":\"rome\"}")
                    .ok();
            phone.press("Take the seat").sees("Someone else has just taken Rome");
            assertThat(phone.field("Rome")).hasCount(0);
            assertThat(phone.page.locator(":checked")).hasCount(0);
            phone.sound("join-taken").takes("Gauls");

            phone.open(link).sees("You have a seat here already: Gauls").sound("join-held");
            phone.follow("Go to your seat").sees("Gauls (you)");

            umpire.sees("Still free: Carthage.").button("Withdraw").scrollIntoViewIfNeeded();
            umpire.sound("desk-invitation")
                    .press("Withdraw")
                    .press("Withdraw the invitation")
                    .sees("Make the invitation");
            phone.open(link).sees("This invitation no longer works").sound("join-dead");
        }
    }

    @Test
    void anInvitationMayOfferOnlySomeSeats() {
        try (var umpire = Device.phone(server).sit(italy(), "umpire")) {
            umpire.follow("Desk").page.getByText("Offer only some seats").click();
            umpire.field("Offer Rome").uncheck();
            var offered = server.get("/v1/invitation", tokenOf(umpire.linkFrom("Make the invitation")));
            assertThat(Quoted.each(offered.ok().get("seats"), "seat")).containsExactlyInAnyOrder("gauls", "carthage");
        }
    }

    @Test
    void aLoneBattleIsJoinedByOneLinkAndASeatThatIsLeftIsOfferedAgain() {
        var battle = server.battle("{scenario:'neerwinden'}");
        try (var umpire = Device.phone(server).sit(battle, "umpire");
                var phone = Device.phone(server).expecting("401")) {
            var link = umpire.follow("Desk").linkFrom("Make the invitation");
            phone.open(link).sees("You are invited to a battle").join(link, "Sam", "French");
            umpire.sees("taken by Sam");

            phone.open("#/me").press("Sign out this device").sees("only the server's host could let you back in");
            phone.press("Close")
                    .press("Leave this server")
                    .press("Leave for good")
                    .sees("has been signed out");
            umpire.sees("vacant").lacks("taken by Sam");
            phone.join(link, "Ann", "French");
            umpire.sees("taken by Ann");
        }
    }

    @Test
    void aGuestWhoBeginsAClaimMayBecomeAMemberInstead() {
        var war = italy();
        try (var phone = Device.phone(server).expecting("401")) {
            phone.open(bareLink(war) + "?token=" + war.tokens().get("rome")).press("Claim this seat");
            var unused = tokenOf(phone.field("The link").inputValue());
            phone.sound("claim-or-join").press("Become a member").fill("Your name", "Sam");
            phone.press("Become a member").sees("Rome is now among your games").commit("Send orders");
            assertThat(List.of(unused, war.tokens().get("rome")))
                    .allMatch(token -> server.get(war.path(), token).status() == 401);
        }
    }

    @Test
    void aMemberOnAnotherDeviceSignsInAndComesBackToTheInvitation() {
        var sam = member(italy(), "rome", "Sam");
        try (var phone = Device.phone(server)) {
            phone.open(invitation(italy()))
                    .seesAtOnce("Already a member")
                    .press("Sign in")
                    .sound("how-to-sign-in");
            phone.fill("A sign-in link", signInLink(server, sam)).press("Open").press("Sign in as Sam");
            phone.sees("You join as Sam").takes("Gauls");
            assertThat(server.get("/v1/me", sam).ok().get("games")).hasSize(2);
        }
    }

    @Test
    void aJoinOrASignInWhoseReplyIsLostStillSignsHimIn() {
        var war = italy();
        try (var phone = Device.phone(server).expecting("ERR_FAILED")) {
            loseOneReply(phone, "/v1/members");
            phone.join(invitation(war), "Sam", "Rome");
        }
        var link = Person.joining(war, "gauls", "Bo")
                .call("POST", "/v1/me/sign-ins", "")
                .ok()
                .get("link")
                .asText();
        try (var phone = Device.phone(server).expecting("ERR_FAILED")) {
            loseOneReply(phone, "/v1/me/devices");
            phone.open(link).press("Sign in as Bo").sees("You are signed in as Bo.");
        }
    }

    private void loseOneReply(Device phone, String path) {
        phone.page.route(
                "**" + path,
                route -> {
                    var sent = route.request();
                    var key = sent.headerValue("Idempotency-Key");
                    var token = sent.headerValue("Authorization").substring("Bearer ".length());
                    server.call("POST", path, token, sent.postData(), "Idempotency-Key", key)
                            .ok();
                    route.abort();
                },
                new Page.RouteOptions().setTimes(1));
    }

    @Test
    void aGuestBecomesAMemberOnlyWhenHeAsksAndKeepsHisUnsentOrders() {
        var war = italy();
        var other = server.campaign("{scenario:'two-kingdoms'}");
        try (var phone =
                Device.phone(server).expecting("401").sit(other, "west").sit(war, "rome")) {
            phone.follow("Letters")
                    .press("Send a letter")
                    .fill("Text", "Half a thought")
                    .press("Close");
            phone.follow("Desk")
                    .press("Become a member")
                    .sees("So do its keys and its notices")
                    .sound("become-a-member");
            assertThat(war.get("rome", "").status()).isEqualTo(200);
            phone.fill("Your name", "Sam").press("Become a member").sees("Rome is now among your games");
            assertThat(war.get("rome", "").status()).isEqualTo(401);
            assertThat(phone.stored()).doesNotContain(war.tokens().get("rome"));
            phone.follow("Letters").press("Send a letter");
            assertThat(phone.field("Text")).hasValue("Half a thought");

            phone.press("Close").follow("Muster").sees("On this device only").sound("my-games-and-links");
            assertThat(other.get("west", "").status()).isEqualTo(200);
            phone.press("Add to my games").press("Add the seat").sees("Westmark is now among your games");
            assertThat(other.get("west", "").status()).isEqualTo(401);
            assertThat(phone.field("Waiting for you")).containsText("Westmark");

            var third = italy();
            phone.open(bareLink(third) + "?token=" + third.tokens().get("gauls"))
                    .sees("Add to my games")
                    .sound("guest-offer");
            assertThat(third.get("gauls", "").status())
                    .as("a link that a member only opens")
                    .isEqualTo(200);
        }
    }

    @Test
    void aGuestGeneralsBattleIsAmongHisGames() {
        var war = italy().round("gauls", TestCampaign.march("1-milan", "po", "capua"));
        var battle = war.battles().get(0);
        var key = war.key("rome", "Gus", ",battle:'" + battle.id() + "'");
        try (var phone = Device.phone(server).expecting("401")) {
            phone.open(key.get("link").asText()).follow("Desk").press("Become a member");
            assertThat(phone.field("Your name")).hasValue("Gus");
            phone.press("Become a member")
                    .sees("now among your games")
                    .page
                    .evaluate("localStorage.clear(), sessionStorage.clear()");
            phone.open("#/").reload().follow("Capua").sees("Rome (by a key)").sees("Setting up");
        }
    }
}
