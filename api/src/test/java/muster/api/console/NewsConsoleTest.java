package muster.api.console;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import muster.campaign.rules.houserules.Cookbook;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** A campaign's news on a phone's first screen. */
@NeedsBrowser
class NewsConsoleTest {
    private final Client server = TestServer.shared().client;

    @Test
    void aSettledBattlesNewsArrivesByItselfLeadsThereAndStaysRead() {
        var war =
                server.create("campaigns", TestCampaign.namedSetup("")).round("gauls", march("1-milan", "po", "capua"));
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}");
        try (var phone = Device.phone(server).sit(war, "spectator")) {
            phone.seesAtOnce("Gauls won the battle of Capua");
            battle.send("gauls", "{type:'file-report',title:'A rout',text:'They ran.'}");
            phone.seesAtOnce("filed a report on the battle: A rout")
                    .tidy("news-battle")
                    .press("Mark as read")
                    .reload()
                    .sees("Print the map");
            assertThat(phone.field("News").count()).isZero();

            battle.send("rome", "{type:'raise-dispute',entry:2,text:'We held the field.'}");
            phone.seesAtOnce("We held the field.");
            assertThat(phone.field("News").innerText()).doesNotContain("A rout");
            phone.field("News").getByRole(AriaRole.LINK).click();
            phone.page.waitForURL(url -> url.contains(battle.id()));
            phone.sees("We held the field.");
        }
    }

    @Test
    void aChangeOfRulesIsInTheClubsWordsAndLeadsToTheRuleBook() {
        var book = Cookbook.together("treasury").toString();
        var war = server.create("campaigns", TestCampaign.namedSetup("systems:{'house-rules':" + book + "}"));
        var dearer = book.replace("4 gold", "7 gold").replace(">= 4", ">= 7").replace(":-4", ":-7");
        war.amend("{type:'set-rules',systems:{'house-rules':" + dearer + "}}").ok();
        try (var phone = Device.phone(server).sit(war, "rome")) {
            phone.seesAtOnce("From the next round: Build a fort now costs 7 gold, not 4.")
                    .tidy("news-rules")
                    .follow("From the next round: Build a fort now costs 7 gold, not 4.")
                    .seesAtOnce("What has changed", "Build a fort now costs 7 gold, not 4.")
                    .tidy("news-rule-book");
        }
    }
}
