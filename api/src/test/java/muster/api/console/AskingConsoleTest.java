package muster.api.console;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.util.List;
import java.util.function.Consumer;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Questions to the log, on a phone. */
@NeedsBrowser
class AskingConsoleTest {
    /** The middle of a name in some plain text, as a finger would find it. */
    private static final String NAME_IN = """
            (part, name) => {
              const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
              while (texts.nextNode() && !texts.currentNode.data.includes(name));
              const [text, range] = [texts.currentNode, new Range()];
              text.parentElement.scrollIntoView({block: 'center'});
              range.setStart(text, text.data.indexOf(name));
              range.setEnd(text, text.data.indexOf(name) + name.length);
              const [box] = range.getClientRects();
              return [box.x + box.width / 2, box.y + box.height / 2];
            }""";

    private final Client server = TestServer.shared().client;

    @Test
    void theUmpireSettlesFiveDisputesWithOneTapEach() {
        var war = server.campaign("{scenario:'two-kingdoms',fog:true}");
        war.round("east", march("eastwatch", "'pass'"))
                .round(
                        "west",
                        march("westwatch", "'pass','eastwatch'") + "," + march("westfield", "'ford','eastfield'"));
        int marches = war.head();
        var battles = war.battles();
        battles.get(1).send("umpire", "{type:'report-result',winner:'east',losses:{west:12,east:3}}");
        int defeat = war.head();

        try (var umpire = Device.phone(server).sit(war, "umpire")) {
            umpire.page.evaluate("window.taps = 0, addEventListener('pointerdown', () => taps++)");

            settle(
                    war,
                    umpire,
                    "west",
                    marches,
                    "Why did my army stop there?",
                    "Army of Westwatch",
                    answer -> answer.seesAtOnce(
                                    "got no further than The High Pass. It met the troops of Eastmark there")
                            .sound("ask-stop"));

            settle(
                    war,
                    umpire,
                    "west",
                    defeat,
                    "What happened to that army?",
                    "Army of Westfield",
                    answer -> answer.seesAtOnce("It is no longer in the field", "Eastmark won")
                            .sees("Army of Westfield"));

            settle(
                    war,
                    umpire,
                    "east",
                    marches - 2,
                    "He couldn't have known where I was.",
                    "Who saw its forces",
                    answer -> {
                        answer.seesAtOnce("Who could see the forces of Eastmark")
                                .sound("ask-sightings");
                        assertThat(answer.page.locator("tr[aria-current]").allInnerTexts())
                                .anyMatch(row -> row.matches("(?s)Westmark\\s+Army of Eastwatch\\s+The High Pass.*"))
                                .noneMatch(row -> row.contains("Easthold"));
                    });

            battles.get(0).send("umpire", "{type:'settle-by-dice'}");
            var dice = war.get("umpire", "/rolls?country=west").ok().at("/totals/0");
            settle(
                    war,
                    umpire,
                    "west",
                    war.head(),
                    "My dice were cursed.",
                    "Its dice",
                    answer -> answer.seesAtOnce(
                                    dice.get("rolls") + " rolls of d6",
                                    dice.get("verdict").asText())
                            .sound("ask-dice"));

            war.send("umpire", "{type:'amend',reason:'Miscounted',change:{type:'set-pool',country:'west',pool:7}}");
            int amendment = war.head();
            settle(war, umpire, "west", amendment, "Why is my pool 7?", "Pool 7", answer -> {
                answer.seesAtOnce("Pool of Westmark: 7", "4 unsacked cities give 8", "Miscounted")
                        .sound("ask-pool")
                        .follow("Entry " + amendment)
                        .sees("What it changed");
                answer.page.goBack();
            });
        }
    }

    @Test
    void aPlayerTapsNamesAndFiguresAndStillGivesOrders() {
        var war = server.campaign("{scenario:'two-kingdoms',fog:true}");
        war.round("east", march("eastwatch", "'pass'")).round("west", march("westfield", "'ford'"));
        int ordered = war.head();
        war.round();
        int secondYear = war.head();
        war.round("west", "{type:'march',army:'army-2-westwatch',route:['pass']}")
                .send("umpire", "{type:'rewind',to:" + secondYear + ",reason:'Again.'}");

        try (var west = Device.phone(server).sit(war, "west")) {
            west.press("Army of Westfield").sees("Each step").press("The Ford").sees("1 order: not sent yet");
            tapName(west, ".pools", "Westmark");
            west.seesAtOnce("A country, with 4 cities").sound("history-country").reload();
            west.follow("Score 12")
                    .sees("Score of Westmark: 12")
                    .follow("Further back")
                    .sees("As it stood after entry");
            west.page.evaluate("history.go(-3)");
            west.sees("1 order: not sent yet");

            west.follow("Books")
                    .sees("With its prestige as of the end of year 1")
                    .sees("Standings over time");
            west.inTheDark().sound("books-chart");
            assertThat(west.page.locator(".standings .series").count()).isEqualTo(2);
            assertThat(west.page
                            .waitForDownload(() -> west.press("Save all standings"))
                            .path())
                    .content()
                    .contains("teamScore", "autumn");

            // Each year has an Army of Westfield, and the entry says which is meant.
            west.open("#" + war.path().substring(3) + "/replay?at=" + ordered).sees("Entry " + ordered);
            tapName(west, ".pane article .sentences", "Army of Westfield");
            west.sees("It is no longer in the field").sees("from Westfield to The Ford");
            assertThat(west.page.url()).contains("army-1-westfield");

            west.follow("Replay").fill("Search the log", "marched pass");
            var found = west.field("Found");
            assertThat(found).containsText("Army of Eastwatch");
            assertThat(found).not().containsText("Army of Westwatch");
            west.tick("Voided play too");
            assertThat(found.locator(".voided")).containsText("Army of Westwatch");
            west.choose("About", "Eastmark");
            assertThat(found).not().containsText("Army of Westwatch");
            west.sound("replay-search").follow("Spring, year 1").sees("Entry 3");
        }
    }

    @Test
    void aUnitHasItsCareerAndARerunItsMarks() {
        var war = server.campaign("{scenario:'two-kingdoms',rules:{storms:true},systems:{'standing-armies':{}}}");
        war.send("west", "{type:'place-armies',at:{'army-1-westhold':'westfield'}}");
        war.sendExample("east", "place-armies");
        int orders = war.head() + 1;
        war.round(
                "west",
                march("westhold", "'ford','eastfield'") + ",{type:'sail',fleet:'fleet-1-westport',to:'eastport'}");
        int moves = war.head();
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'west',losses:{west:0,east:4}}");
        war.send(
                "umpire",
                "{type:'rerun',reason:'Forgotten.',edits:[{type:'insert',before:" + orders
                        + ",seat:'umpire',command:{type:'amend',reason:'A prize.',change:{type:'set-prestige',country:'east',prestige:1}}}]}");
        var repeated = war.log("umpire").stream()
                .filter(entry -> entry.path("repeats").asInt() == moves)
                .findFirst()
                .orElseThrow();

        try (var spectator = Device.phone(server).sit(war, "spectator")) {
            spectator.open("#" + battle.path().substring(3)).sees("The battle is over");
            spectator.page.locator(".army.near summary").all().forEach(Locator::click);
            spectator.page.locator(".army.near .unit").first().tap();
            spectator.seesAtOnce("Won at Eastfield in year 1").sees("Career").sound("career");

            spectator
                    .open("#" + war.path().substring(3) + "/replay?at=" + repeated.get("n"))
                    .sees("kept from entry " + moves)
                    .sound("replay-repeated")
                    .follow("Repeats entry " + moves)
                    .sees("Entry " + moves + " Voided by");
        }
    }

    /** Raises a dispute, follows one link from its card on the umpire's first screen, and rules on it. */
    private static void settle(
            Remote war, Device umpire, String seat, int entry, String text, String link, Consumer<Device> answer) {
        war.send(seat, "{type:'raise-dispute',entry:" + entry + ",text:\"" + text + "\"}");
        umpire.seesAtOnce(text).tidy("ask-card").page.evaluate("taps = 0");
        var onTheCard = umpire.field("To do").locator("a", new Locator.LocatorOptions().setHasText(link));
        var box = onTheCard.first().boundingBox();
        assertThat(box.y + box.height)
                .as("%s is in reach with no scrolling", link)
                .isLessThan(720);
        umpire.page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
        umpire.page.locator(".answer").waitFor();
        assertThat(umpire.page.evaluate("taps")).as("taps for: %s", text).isEqualTo(1);
        answer.accept(umpire);
        umpire.press("‹ Back").sees(text);
        var dispute = war.view("umpire").at("/disputes/0/id");
        war.send("umpire", "{type:'rule-on-dispute',dispute:" + dispute + ",upheld:false,text:'See the log.'}");
    }

    private static String march(String from, String route) {
        return "{type:'march',army:'army-1-" + from + "',route:[" + route + "]}";
    }

    private static void tapName(Device device, String within, String name) {
        var at = (List<?>) device.page.locator(within).first().evaluate(NAME_IN, name);
        device.page.touchscreen().tap(((Number) at.get(0)).doubleValue(), ((Number) at.get(1)).doubleValue());
    }
}
