package muster.api.console;

import static muster.testing.TestCampaign.march;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.util.List;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** The first screen says who is awaited, and for what. */
@NeedsBrowser
class AwaitedConsoleTest {
    private final Client server = TestServer.shared().client;

    @Test
    void aResultIsFollowedFromItsReportToTheRulingOnItsDispute() {
        var war = server.create("campaigns", TestCampaign.namedSetup("deadlines:{battles:'P3D'}"))
                .round("gauls", march("1-milan", "po", "capua"));
        var battle = war.battles().get(0);
        List.of("rome", "gauls").forEach(side -> battle.send(side, "{type:'ready'}"));
        try (var reporter = Device.phone(server).sit(war, "gauls");
                var onlooker = Device.phone(server).sit(war, "carthage");
                var table = Device.phone(server).sit(battle, "rome")) {
            reporter.seesAtOnce("Waiting for Rome and Gauls (you) to fight the battle of Capua.")
                    .sound("to-fight");

            battle.send("gauls", "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}");
            for (var phone : List.of(reporter, onlooker)) {
                phone.seesAtOnce("Waiting for Rome to confirm or reject the result in the battle of Capua.")
                        .lacks("to fight the battle");
            }
            table.seesAtOnce("A result is reported", "Waiting for Rome (you) to confirm or reject the result.")
                    .lacks("to play")
                    .sound("result-reported");

            reporter.open("#" + battle.path().substring(3))
                    .sees("A result is reported")
                    .lacks("End the phase");

            table.press("Confirm").submit();
            PlaywrightAssertions.assertThat(table.page.locator("footer")).containsText("Gauls won the battle");
            table.sees("Element 11 and Element 12 (Army of Capua).");
            reporter.press("Dispute the result").fill("Text", "Rome lost six.").submit();
            table.seesAtOnce(
                            "over, and disputed",
                            "Rome lost six.",
                            "Waiting for the umpire to rule on a dispute from Gauls.")
                    .sound("disputed");
            onlooker.seesAtOnce(
                            "to send orders",
                            "Waiting for the umpire to rule on a dispute from Gauls in the battle of Capua")
                    .sound("dispute-awaited");

            battle.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:false,text:'It lost five.'}");
            PlaywrightAssertions.assertThat(onlooker.page.getByText("Waiting for the umpire"))
                    .hasCount(0);
        }
    }

    @Test
    void aCountryThatIsOutIsToldSo() {
        var war = server.small("");
        war.send("umpire", "{type:'amend',reason:'r',change:{type:'retire-country',country:'gauls'}}");
        try (var phone = Device.phone(server).sit(war, "gauls")) {
            phone.seesAtOnce("Gauls is out of the campaign", "Waiting for Rome and Carthage to send orders.")
                    .sound("out");
        }
    }

    @Test
    void ordersSentFromFarDownThePageLeadBackToWhoIsAwaited() {
        var war = server.small("");
        try (var phone = Device.phone(server).sit(war, "gauls")) {
            phone.button("Print the map").scrollIntoViewIfNeeded();
            var status = PlaywrightAssertions.assertThat(phone.page.locator(".awaited"));
            status.not().isInViewport();

            phone.commit("Send orders").sees("Waiting for Rome and Carthage to send orders.");

            status.isInViewport();
        }
    }
}
