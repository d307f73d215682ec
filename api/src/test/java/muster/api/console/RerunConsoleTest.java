package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.SelectOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Put it right and What if?, on a phone. */
@NeedsBrowser
class RerunConsoleTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";
    private final Client server = TestServer.shared().client;

    private static String march(String army, String place) {
        return "{type:'march',army:'army-1-" + army + "',route:['" + place + "']}";
    }

    private static String placeOf(Remote war, String army) {
        return war.view("umpire")
                .get("armies")
                .valueStream()
                .filter(one -> one.get("id").asText().equals("army-1-" + army))
                .map(one -> one.get("at").asText())
                .findFirst()
                .orElse("nowhere");
    }

    /** Westmark's orders for spring never arrive, and Eastmark's army reaches the ford. */
    private Remote missedSpring(String fields) {
        var war = server.campaign("{scenario:'two-kingdoms',deadlines:{orders:'P2D'}" + fields + "}");
        war.send("east", "{type:'submit-orders',orders:[" + march("eastfield", "ford") + "]}");
        war.send("umpire", "{type:'force-deadline'}");
        return war;
    }

    private static void dispute(Remote game, String seat, int entry, String text) {
        game.send(seat, "{type:'raise-dispute',entry:" + entry + ",text:'" + text + "'}");
    }

    /** The addresses of all but the GETs that a device sends meanwhile. */
    private static List<String> sentDuring(Device device, Runnable use) {
        var sent = new ArrayList<String>();
        Consumer<Request> note = request -> {
            if (!request.method().equals("GET")) {
                sent.add(request.url());
            }
        };
        device.page.onRequest(note);
        use.run();
        device.page.offRequest(note);
        return sent;
    }

    private static List<String> marked(Device device, String map) {
        return device.page.locator("svg[aria-label^='The map: " + map + "'] .differs").all().stream()
                .map(part -> part.getAttribute("aria-label"))
                .toList();
    }

    @Test
    void whatIfMyOrdersHadArrivedTakesOnePreview() {
        var war = missedSpring("");
        int resolved = war.head();
        war.round();
        dispute(war, "west", resolved, "What if my orders had arrived?");
        int head = war.head();
        try (var umpire = Device.phone(server).sit(war, "umpire")) {
            var sent = sentDuring(umpire, () -> {
                umpire.sees("What if my orders had arrived?")
                        .follow("Put it right")
                        .seesAtOnce("The orders of Westmark that never arrived")
                        .sound("right-choose")
                        .press("The orders of Westmark that never arrived");
                umpire.press("Army of Westwatch").press("The High Pass").sound("right-orders");
                umpire.press("Preview")
                        .seesAtOnce("The High Pass, not Westwatch", "It throws away no game on the table.")
                        .sound("right-preview");
            });
            assertThat(sent).singleElement().asString().contains("dryRun=true");
            assertThat(marked(umpire, "as it is")).singleElement().asString().contains("at Westwatch");
            assertThat(marked(umpire, "as it would be"))
                    .singleElement()
                    .asString()
                    .contains("at The High Pass");
            assertThat(war.head()).isEqualTo(head);

            war.send("east", "{type:'note',text:'Any news?'}");
            umpire.sees("The game has moved on since this preview.").press("Preview again");
            umpire.commit("Play it again").sees("the dispute is upheld");
        }
        assertThat(placeOf(war, "westwatch")).isEqualTo("pass");
        assertThat(war.view("west").at("/countries/0/missedDeadlines").asInt()).isZero();
    }

    @Test
    void aWinnerEnteredTheWrongWayRoundTakesOnePreviewAndOneConfirmation() {
        var war = server.campaign("{scenario:'two-kingdoms'}")
                .round("west", march("westfield", "ford"), "east", march("eastfield", "ford"));
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'east',losses:{west:5,east:2}}");
        war.round("west", march("westwatch", "pass"));
        dispute(battle, "west", 2, "That winner was entered the wrong way round, two rounds ago");
        battle.send("east", "{type:'file-report',text:'A fine day.'}");
        try (var umpire = Device.phone(server).inTheDark().sit(war, "umpire");
                var west = Device.phone(server).sit(war, "west")) {
            // The last thing that he reads is in a battle, so his mark is no plain number.
            west.press("Mark as read")
                    .press("Army of Westport")
                    .press("The Salt Marsh")
                    .press("Army of Westfield")
                    .press("Westhold, capital")
                    .sees("2 orders: not sent yet");

            umpire.follow("Put it right")
                    .press("Swap the winner and losses")
                    .tidy("right-result")
                    .press("Preview")
                    .seesAtOnce("Play it again from there", "Only mend the books", "What would differ")
                    .sees("Army of Westfield (Westmark) stands at The Ford, not Westfield.")
                    .sound("right-ways")
                    .fill("Reason", "The sheet was upside down. " + MARKUP)
                    .commit("Play it again")
                    .sees("the dispute is upheld");

            west.seesAtOnce("The past was put right", "The sheet was upside down. " + MARKUP)
                    .sees("1 order: not sent yet. 1 more can no longer be given.")
                    .sees("This can no longer be ordered: Army of Westfield marches to Westhold.")
                    .sound("aftermath");
            assertThat(west.page.getByText("The sheet was upside down.").all())
                    .filteredOn(told -> (Boolean) told.evaluate(
                            "told => !told.closest('.latest') && !told.textContent.includes('was upheld')"))
                    .hasSize(1);
            assertThat(west.page.locator("body img").count()).isZero();
            west.press("Got it").reload().sees("1 order: not sent yet").lacks("The past was put right");
            west.open("#" + battle.path().substring(3))
                    .sees("Westmark won.")
                    .sees("Upheld")
                    .tidy("rerun-battle");
        }
        assertThat(war.rows("west", "battles"))
                .singleElement()
                .satisfies(row -> assertThat(row.get("winner").asText()).isEqualTo("west"));
        assertThat(placeOf(war, "westwatch")).as("later play stands").isEqualTo("pass");
        assertThat(battle.view("west").get("disputes")).isEmpty();
    }

    @Test
    void aWhatIfSendsNothingButDryRunsWhateverIsPressed() {
        var war = missedSpring("").round().round();
        int head = war.head();
        try (var east = Device.phone(server).sit(war, "east")) {
            east.follow("Desk").follow("What if?").sees("Only a what-if.");
            var sent = sentDuring(east, () -> {
                east.field("Orders that never arrived").selectOption(new SelectOption().setIndex(1));
                east.press("Army of Westfield").press("The Ford").tidy("what-if-orders");
                east.page.locator("main select").last().press("Enter");
                east.press("Play it out")
                        .seesAtOnce("Only a what-if.", "It stops early.")
                        .tick("Let the dice settle it")
                        .sees("new roll")
                        .sound("what-if");
                for (int step = 0; step < 2; step++) {
                    var buttons = east.page.locator("main, footer").getByRole(AriaRole.BUTTON);
                    assertThat(buttons.count()).isPositive();
                    buttons.evaluateAll(
                            "all => all.forEach(one => /^Remove/.test(one.ariaLabel) || one.dispatchEvent(new MouseEvent('click', {bubbles: true})))");
                    east.page.waitForFunction("() => !document.querySelector('[aria-busy=true]')");
                }
            });
            assertThat(sent).isNotEmpty().allMatch(url -> url.contains("dryRun=true"));

            east.open("#" + war.path().substring(3) + "/put-right?entry=2")
                    .press("Leave it out")
                    .press("Preview");
            east.seesAtOnce(
                    "You see it only as far as the game has opened.", "There may be others that you can't see.");
        }
        assertThat(war.head()).isEqualTo(head);
    }

    @Test
    void aProposedRerunStopsAtANewBattleAndNobodyLosesHisOrders() {
        var war = missedSpring("");
        war.round("east", march("eastwatch", "pass"));
        try (var west = Device.phone(server).expecting("403").sit(war, "west");
                var east = Device.phone(server).expecting("403").sit(war, "east")) {
            east.press("Army of Eastport")
                    .press("The Salt Marsh")
                    .sees("Autumn")
                    .sees("1 order: not sent yet");

            west.follow("Desk").follow("Put it right");
            west.field("Orders that never arrived").selectOption(new SelectOption().setIndex(1));
            west.press("Army of Westfield").press("The Ford").press("Preview");
            west.seesAtOnce("There is no preview for you").tidy("right-unseen").commit("Propose it");

            east.follow("Desk")
                    .sees("The orders of Westmark that never arrived")
                    .sees("Army of Westfield marches to The Ford.")
                    .sound("rerun-proposed")
                    .follow("See what it would change")
                    .sees("There is no preview for you")
                    .commit("Agree");
            east.seesAtOnce("Play has gone back").press("Got it").follow("Map").sees("Spring");

            war.battles().get(0).send("umpire", "{type:'report-result',winner:'west',losses:{west:1,east:2}}");
            east.sees("Summer")
                    .sees("1 order: from before the rerun")
                    .tidy("old-orders")
                    .commit("Send orders");
            war.send("west", "{type:'submit-orders',orders:[]}");
            east.sees("Autumn").sees("1 order: not sent yet").commit("Send orders");
        }
        assertThat(placeOf(war, "eastwatch")).isEqualTo("pass");
        assertThat(war.view("east").at("/orders/east/0/route/0").asText()).isEqualTo("marsh");
    }

    @Test
    void aBlindUmpireAddsOrdersAndAnAmendmentWithNoPreview() {
        var war = missedSpring(",umpire:'blind'");
        try (var umpire = Device.phone(server).expecting("403").sit(war, "umpire")) {
            umpire.follow("Replay").follow("Put it right").press("Set a fact right before it");
            umpire.choose("Change", "A pool").tick("Westmark").press("Preview").sees("Fill this in.");
            umpire.fill("Pool", "11")
                    .fill("Reason", "A slip.")
                    .tidy("right-amend")
                    .press("+ Add another change");
            umpire.press("The orders of Westmark that never arrived")
                    .press("Army of Westwatch")
                    .press("The High Pass")
                    .tidy("right-blind-orders")
                    .press("Preview")
                    .sees("There is no preview for you")
                    .commit("Play it again");
        }
        assertThat(placeOf(war, "westwatch")).isEqualTo("pass");
        assertThat(war.view("west").at("/countries/0/pool").asInt()).isEqualTo(11);
    }

    @Test
    void aBattlesEntriesAreChangedAndLeftOutAndItsTablesCompared() {
        var battle = server.battle("{sides:[" + side("red") + "," + side("blue") + "]}");
        battle.send("red", "{type:'ready'}");
        battle.send("blue", "{type:'ready'}");
        battle.send("red", "{type:'report-loss',unit:'guard',amount:1}");
        int wrong = battle.head();
        battle.send("blue", "{type:'report-loss',unit:'guard',amount:2}");
        dispute(battle, "red", wrong, "It was three.");
        try (var umpire = Device.phone(server).sit(battle, "umpire")) {
            umpire.follow("Put it right").press("Change it").fill("Amount", "3").sound("right-command");
            umpire.reload()
                    .press("+ Add another change")
                    .follow("Find an entry in the replay")
                    .press("Next entry");
            umpire.sees("Entry " + (wrong + 1))
                    .follow("Put it right")
                    .press("Leave it out")
                    .tidy("right-gathered");
            umpire.press("Preview").sees("As it would be").sound("right-tables");
            assertThat(umpire.field("As it would be")
                            .locator(".unit:has(.mark)")
                            .allInnerTexts())
                    .hasSize(2);
            umpire.commit("Play it again").sees("the dispute is upheld");
        }
        assertThat(battle.view("umpire").get("sides").findValues("lost"))
                .map(JsonNode::asInt)
                .containsExactly(3, 0, 0, 0);
    }

    private static String side(String id) {
        return "{id:'" + id
                + "',units:[{id:'guard',name:'Guard',arm:'infantry',strength:6},{id:'horse',name:'Horse',arm:'cavalry',strength:4}]}";
    }
}
