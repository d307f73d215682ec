package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** What an umpire sets right, on his phone. */
@NeedsBrowser
class LeagueConsoleTest {
    private final Client server = TestServer.shared().client;

    @Test
    void aPlayerLeavesTheEndWaitsForAResultAndThatIsThenAnnulled() {
        var war = server.create(
                "campaigns",
                TestCampaign.namedSetup("years:1,calendar:{rounds:['night']},systems:{challenges:{mustAccept:true}}"));
        war.send("carthage", "{type:'challenge',opponent:'rome',place:'roma'}");
        war.battles().get(0).send("carthage", "{type:'report-result',winner:'carthage'}");
        try (var umpire = Device.phone(server).sit(war, "umpire");
                var rome = Device.phone(server).sit(war, "rome")) {
            umpire.follow("Desk")
                    .press("Set a fact right")
                    .choose("Change", "Take a country out")
                    .tick("Gauls")
                    .fill("Reason", "He has moved away.")
                    .tidy("retire")
                    .press("Preview")
                    .sees("Gauls leaves the campaign.")
                    .commit("Set a fact right");
            war.round();

            rome.sees("Waiting for Rome (you) to confirm or reject the result")
                    .tidy("last-night")
                    .follow("Answer")
                    .sees("A result is reported")
                    .lacks("just report the result")
                    .press("Confirm")
                    .submit();
            rome.sees("Carthage won.").lacks("lost 0");

            umpire.press("Correct a result")
                    .choose("Battle", "The battle of Roma, night year 1")
                    .tick("Annul it: it counts for nothing")
                    .fill("Reason", "It was a friendly.")
                    .sound("annul")
                    .press("Preview")
                    .sees("Roma went back to Rome")
                    .tidy("annul-preview")
                    .commit("Correct a result");
            rome.seesAtOnce("Annulled: it counts for nothing.", "It was a friendly.")
                    .tidy("annulled");
        }
        assertThat(war.view("rome").at("/result/winners").toString()).isEqualTo("[\"rome\",\"carthage\"]");
    }

    @Test
    void theUnitsThatReallyFellAreTicked() {
        var war = server.create("campaigns", TestCampaign.namedSetup(""))
                .round("gauls", TestCampaign.march("1-milan", "po", "capua"));
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{rome:0,gauls:1}}");
        try (var umpire = Device.phone(server).sit(war, "umpire")) {
            umpire.open("#" + battle.path().substring(3)).follow("Put it right");
            umpire.page.getByText("Say which units were destroyed").click();
            umpire.tick("Element 3, Army of Milan").sound("correct-units").press("Preview");
            umpire.page.getByText("Only mend the books").click();
            umpire.sees("Army of Milan would lose Element 3.").tidy("correct-units-preview");
            umpire.fill("Reason", "It was the third.").commit("Mend the books");
        }
        assertThat(battle.view("rome").at("/correction/destroyed/gauls").toString())
                .isEqualTo("[\"army-1-milan-3\"]");
    }
}
