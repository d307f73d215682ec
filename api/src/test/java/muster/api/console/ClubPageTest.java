package muster.api.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static muster.api.console.People.bareLink;
import static muster.api.console.People.invitation;
import static muster.api.console.People.signIn;
import static muster.testing.Clubhouse.challenge;
import static muster.testing.Clubhouse.join;
import static muster.testing.Clubhouse.list;
import static muster.testing.Clubhouse.ruled;
import static muster.testing.TestCampaign.march;

import com.microsoft.playwright.Route;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** The club's page, and watching a campaign from it. */
@NeedsBrowser
class ClubPageTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private final Client server = TestServer.shared().client;

    private static Remote listed(Client server, String fields) {
        return list(server.create("campaigns", TestCampaign.namedSetup(fields)));
    }

    private static String clubLink(Remote war) {
        return "#/club/" + war.id();
    }

    @Test
    void aStrangerFindsTheCampaignsTheirGazettesAndTheMembersRecords() {
        try (var own = TestServer.fresh();
                var phone = Device.phone(own.client)) {
            phone.open("#/")
                    .follow("The club")
                    .seesAtOnce("No campaign is listed yet")
                    .sound("club-empty");

            own.client.small("name:'Kept private'");
            var old = own.client.small("name:'The War of the Mercenaries and their Libyan allies'");
            join(old, "rome", "Ann");
            join(old, "gauls", "Wolfeschlegelsteinhausenbergerdorff");
            join(old, "carthage", MARKUP);
            ruled(challenge(old, "rome", "gauls"), "rome");
            ruled(challenge(old, "rome", "carthage"), null);
            old.send("umpire", "{type:'end-game',reason:'Enough'}");
            list(old);
            var war = listed(own.client, "name:'Italy'");
            ruled(war.round("gauls", march("1-milan", "po", "roma")).battles().get(0), "rome");

            phone.reload().seesAtOnce("Italy", "Finished", "Ann").sees(MARKUP).lacks("Kept private");
            assertThat(phone.page.locator(".records tbody tr").first().locator("th, td"))
                    .hasText(new String[] {"Ann", "2", "1", "1", "0", "1"});
            phone.sound("club").inTheDark().sound("club-dark");

            phone.follow("The gazette of Italy")
                    .sees("Spectator ⇄")
                    .sees("Roma")
                    .sound("club-gazette");
            phone.page.goBack();
            phone.follow("The map of Italy").sees("Spectator ⇄").sound("club-map");
            phone.follow("Desk")
                    .sees("Get its link")
                    .lacks("Your link")
                    .sound("club-desk")
                    .follow("‹ Club")
                    .sees("Finished");
            phone.follow("Muster").sees("that is all a player needs").lacks("Italy");

            signIn(phone, own.client, old.tokens().get("rome")).follow("The club");
            assertThat(phone.page.locator(".records tbody th").first()).hasText("Ann you");
        }
    }

    @Test
    void aLongListComesAPageAtATimeAndAFailedReadIsTriedAgain() {
        try (var own = TestServer.fresh();
                var phone = Device.phone(own.client).expecting("net::ERR_FAILED")) {
            listed(own.client, "name:'Italy'");
            listed(own.client, "name:'Sicily'");
            phone.page.route("**/v1/club*", route -> route.abort());
            phone.open("#/club").sees("Try again").sound("club-unreachable");
            phone.page.unroute("**/v1/club*");
            phone.page.route("**/v1/club*", route -> {
                var url = route.request().url();
                route.resume(new Route.ResumeOptions().setUrl(url + (url.contains("?") ? "&" : "?") + "limit=1"));
            });
            phone.press("Try again").sees("Sicily").lacks("Italy");
            phone.press("Show more").sees("Italy").sees("Sicily").lacks("Show more");
            phone.page.unroute("**/v1/club*");
        }
    }

    @Test
    void aLinkWithNoTokenOffersToWatchAndShowsNoSecret() {
        var war = listed(server, "name:'Italy',fog:true");
        war.send("rome", "{type:'send-letter',to:['gauls'],text:'We come at dawn'}");
        var battle = challenge(war, "rome", "gauls");
        try (var phone = Device.phone(server).expecting("401")) {
            phone.open(bareLink(server.small(""))).sees("You have no seat").lacks("Watch as");
            phone.open(bareLink(battle)).seesAtOnce("Watch as a spectator").sound("club-offer");
            phone.press("Watch as a spectator").sees("Spectator ⇄").sound("club-battle");
            phone.follow("‹ Campaign").follow("Letters").sound("club-letters").lacks("at dawn");
        }
    }

    @Test
    void aWatcherIsToldOfAnUnlistingAndGetsBackInOnceItIsListedAgain() {
        var war = listed(server, "name:'Italy'");
        try (var phone = Device.phone(server).expecting("401")) {
            phone.open(clubLink(war) + "/gazette").sees("Spectator ⇄");
            war.call("umpire", "DELETE", "/listing", "").ok();
            phone.sees("isn't listed in the club").sound("club-unlisted");
            phone.open(clubLink(war)).sees("isn't listed in the club");

            list(war);
            phone.open(bareLink(war)).press("Watch as a spectator").sees("Spectator ⇄");
            war.call("umpire", "DELETE", "/listing", "").ok();
            list(war);
            phone.open(clubLink(war)).sees("Spectator ⇄");
        }
    }

    @Test
    void aWatcherWhoGetsASeatGoesStraightToItAndKeepsIt() {
        var war = listed(server, "name:'Italy'");
        try (var guest = Device.phone(server).expecting("401");
                var member = Device.phone(server).expecting("401")) {
            guest.open(clubLink(war)).sees("Spectator ⇄");
            guest.open(bareLink(war) + "?seat=rome&token=" + war.tokens().get("rome"))
                    .sees("Rome ⇄");
            guest.open(clubLink(war) + "/letters").sees("Rome ⇄").sees("Send a letter");

            member.open(clubLink(war)).sees("Spectator ⇄").follow("‹ Club");
            var gus = People.member(war, "gauls", "Gus");
            signIn(member, server, gus).open(clubLink(war)).sees("Gauls ⇄");

            var other = listed(server, "name:'Sicily'");
            member.open(clubLink(other))
                    .sees("Spectator ⇄")
                    .open(invitation(other))
                    .takes("Carthage");
        }
    }

    @Test
    void aGuestGeneralChoosesBetweenHisBattleAndWatching() {
        var war = listed(server, "name:'Italy'");
        var battle = challenge(war, "rome", "gauls");
        battle.key("rome", "Hal", ",battle:'" + battle.id() + "'");
        try (var phone = Device.phone(server).expecting("401")) {
            phone.open(bareLink(battle) + "?seat=rome&token=" + battle.tokens().get("Hal"))
                    .sees("Hal (Rome) ⇄");
            phone.open(clubLink(war)).sees("You are a guest general").sound("club-guest");
            phone.press("Watch as a spectator").press("Spectator ⇄").sees("Hand over to Hal");
        }
    }
}
