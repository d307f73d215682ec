package muster.api.console;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** What a player and an umpire learn without scrolling. */
@NeedsBrowser
class FirstScreenTest {
    private final Client server = TestServer.shared().client;

    private static final String ATTACK = march("1-milan", "po", "capua");

    private Remote war(String fields) {
        var setup = TestCampaign.smallSetup(fields).put("firstYear", -218);
        setup.get("places")
                .forEach(place -> ((ObjectNode) place)
                        .put(
                                "name",
                                java.util.regex.Pattern.compile("^.")
                                        .matcher(place.get("id").asText())
                                        .replaceAll(first -> first.group().toUpperCase(java.util.Locale.ROOT))));
        return server.create("campaigns", setup);
    }

    @Test
    void aLostCityALetterAndAnOfferAreAllInViewUntilTheyAreRead() {
        var war = war("").round("gauls", ATTACK);
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}");
        war.round("gauls", "{type:'assault',army:'army-1-milan'}");
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'gauls',losses:{rome:2,gauls:1}}");
        war.send("gauls", "{type:'send-letter',to:['rome'],text:'Yield, and keep your gods.'}");
        war.send("carthage", "{type:'offer-alliance',to:'rome'}");
        try (var phone = Device.phone(server).sit(war, "rome")) {
            phone.seesAtOnce(
                            "Gauls won the assault on Capua",
                            "Capua from Rome",
                            "keep your gods",
                            "Carthage offers you an alliance",
                            "Accept",
                            "Decline",
                            "Send orders")
                    .sound("first-screen");
            phone.commit("Accept")
                    .seesAtOnce("keep your gods")
                    .press("Mark as read")
                    .reload()
                    .sees("Your orders");
            assertThat(phone.field("News").count() + phone.field("To do").count())
                    .isZero();
            assertThat(war.view("rome").at("/alliances/0/state").asText()).isEqualTo("agreed");
            phone.tidy("small-map").follow("Books").sees("218 BC").tidy("books").lacks("Year 1");
        }
    }

    @Test
    void aStormARewindAndAResultAreInView() {
        var war = war("rules:{storms:true,stormOn:6}").round("rome", "{type:'sail',fleet:'fleet-1-roma',to:'utica'}");
        try (var phone = Device.phone(server).sit(war, "rome")) {
            phone.seesAtOnce("storm");
            war.send("umpire", "{type:'rewind',to:1,reason:'The wrong map was used.'}");
            phone.seesAtOnce("The wrong map was used.");
            assertThat(phone.field("News").innerText()).doesNotContain("storm");

            war.round("gauls", ATTACK);
            phone.seesAtOnce("Fight it against Gauls");
            war.battles().get(0).send("gauls", "{type:'report-result',winner:'gauls',losses:{rome:5,gauls:1}}");
            phone.seesAtOnce("It awaits your answer")
                    .tidy("result-awaited")
                    .follow("Answer")
                    .seesAtOnce("Gauls reports a win", "Confirm the result");
        }
    }

    @Test
    void aPlayerIsWarnedOfTheBotAndTakesHisCountryBack() {
        var war = war("deadlines:{orders:'P3D'}");
        Runnable miss = () -> {
            List.of("gauls", "carthage").forEach(seat -> war.send(seat, "{type:'submit-orders',orders:[]}"));
            war.send("umpire", "{type:'force-deadline'}");
        };
        try (var phone = Device.phone(server).sit(war, "rome")) {
            miss.run();
            phone.seesAtOnce("One more miss hands Rome to a bot");
            miss.run();
            phone.seesAtOnce("A bot is playing Rome", "Take it back")
                    .tidy("bot")
                    .commit("Take it back");
            assertThat(war.view("rome").at("/countries/0/bot").asBoolean()).isFalse();
        }
    }

    @Test
    void underFogACountrySeesThatOthersBattlesAreAwaited() {
        try (var phone = Device.phone(server).sit(war("fog:true").round("gauls", ATTACK), "carthage")) {
            phone.seesAtOnce("Waiting for others, whom the fog hides.")
                    .lacks("battle of Capua")
                    .tidy("fog");
        }
    }

    @Test
    void theUmpireCorrectsAnOldBattleFromItsDisputeAndItsPageShowsIt() {
        var war = war("").round("gauls", ATTACK);
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{rome:1,gauls:5}}");
        while (war.view("umpire").get("year").asInt() < 3) {
            war.round();
        }
        battle.send("gauls", "{type:'raise-dispute',entry:2,text:'It was the other way round.'}");
        try (var umpire = Device.phone(server).sit(war, "umpire")) {
            umpire.seesAtOnce("It was the other way round.", "Put it right")
                    .sound("dispute-awaited")
                    .follow("Put it right")
                    .sees("A draw");
            var lost = umpire.page.getByRole(AriaRole.SPINBUTTON);
            assertThat(umpire.page.getByRole(AriaRole.RADIO).count()).isEqualTo(3);
            assertThat(lost.all()).map(Locator::inputValue).containsExactly("5", "1");
            lost.first().fill("1");
            lost.last().fill("5");
            umpire.tick("Gauls").sound("correct").press("Preview");
            umpire.page.getByText("Only mend the books").click();
            umpire.field("Uphold the dispute too").uncheck();
            umpire.fill("Reason", "The sheet was upside down.").sound("mend").commit("Mend the books");
            umpire.press("Rule on it").tick("Yes").fill("Text", "So it was.").commit("Rule on a dispute");
            umpire.sees("Corrected")
                    .sound("corrected")
                    .seesAtOnce("Corrected: Gauls won.", "The sheet was upside down.", "So it was.");

            umpire.open("#" + war.path().substring(3) + "/replay?at=3")
                    .sees("3 of")
                    .seesAtOnce("Entry 3", "The orders of")
                    .tidy("replay");
            umpire.press("Rewind to here").fill("Reason", "Again").press("Preview");
            umpire.sees("The battle of Capua, spring 218 BC is annulled")
                    .sees("It throws away 1 game on the table: the battle of Capua")
                    .sees("It undoes the correction")
                    .sees("upside down")
                    .tidy("rewind-preview")
                    .commit("Rewind");
            umpire.fill("Entry", "4").sees("Voided by");
            assertThat(umpire.button("Rewind to here").count()).isZero();
        }
    }

    @Test
    void aCounterOnARingedPlaceIsMovedToAndAnAllyIsNotSacked() {
        var war = war("");
        war.send("gauls", "{type:'offer-alliance',to:'rome'}");
        war.send("rome", "{type:'offer-alliance',to:'gauls'}");
        war.round();
        try (var phone = Device.phone(server).sit(war, "rome")) {
            phone.press("Army of Capua")
                    .seesAtOnce("tap a ringed place")
                    .tidy("force-in-hand")
                    .press("Army of Roma")
                    .sees("1 order");
            phone.press("Army of Roma")
                    .press("Milan")
                    .sees("2 orders")
                    .lacks("Sack the city")
                    .commit("Send orders");
            assertThat(war.view("rome").at("/orders/rome").findValues("route").toString())
                    .isEqualTo("[[\"roma\"], [\"po\",\"milan\"]]");
        }
    }

    @Test
    void aBrowserTooOldForTheConsoleIsToldSo() throws Exception {
        try (var phone = Device.phone(server);
                var unused = phone.page.addInitScript("delete Array.prototype.findLast")) {
            phone.open("#/").page.getByText("a browser from 2023 or later").waitFor();
            phone.tidy("too-old").lacks("Host key");
        }
    }
}
