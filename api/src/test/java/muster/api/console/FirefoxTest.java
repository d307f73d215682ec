package muster.api.console;

import muster.testing.Browsers;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** The main paths, in a second engine. */
@NeedsBrowser(Browsers.FIREFOX)
class FirefoxTest {
    private final Client server = TestServer.shared().client;

    @Test
    void aSeatIsClaimedAndARoundIsPlayedThroughItsBattle() {
        var war = server.campaign("{scenario:'two-kingdoms',deadlines:{orders:'P2D'}}");
        try (var phone = Device.phone(Browsers.FIREFOX, server)) {
            phone.open("#" + war.path().substring(3) + "?token=" + war.tokens().get("west"))
                    .press("Claim this seat")
                    .press("Copy the link")
                    .press("I have kept it")
                    .sees("The seat is yours");
            phone.press("Army of Westfield")
                    .press("Eastfield, city")
                    .reload()
                    .seesAtOnce("1 order", "Send orders")
                    .tidy("firefox.orders")
                    .commit("Send orders");
            war.send("east", "{type:'submit-orders',orders:[]}");
            phone.seesAtOnce("Fight it against Eastmark").follow("To the table").sees("Setting up");
            war.battles().get(0).send("east", "{type:'report-result',winner:'east',losses:{west:4,east:1}}");
            phone.press("Confirm the result")
                    .commit("Confirm the result")
                    .follow("Campaign")
                    .seesAtOnce("Eastmark won the battle of Eastfield")
                    .tidy("firefox.news");
            phone.follow("Books")
                    .sees("Recycled")
                    .tidy("firefox.books")
                    .follow("Replay")
                    .sees("What it changed")
                    .tidy("firefox.replay");
        }
    }

    @Test
    void aGameIsEditedAndStartedAndABattleIsPlayedOnOnePhone() {
        try (var phone = Device.phone(Browsers.FIREFOX, server).host()) {
            phone.press("Edit The Two")
                    .sees("Read as 12 elements")
                    .fill("Name", "In Firefox")
                    .tidy("firefox.editor")
                    .press("Create the campaign")
                    .sees("Give each player")
                    .follow("Muster");
            phone.press("Start Neerwinden").press("Play both sides").press("Show the view");
            phone.press("Hold reserves")
                    .tick("Left")
                    .tick("Navarre")
                    .tidy("firefox.form")
                    .commit("Hold reserves")
                    .commit("Ready");
            phone.press("Hand over")
                    .press("Show the view")
                    .commit("Ready")
                    .lacks("Navarre")
                    .press("infantry Danes")
                    .commit("Lose 1")
                    .seesAtOnce("Danes (Allies) lost 1")
                    .tidy("firefox.table");
        }
    }
}
