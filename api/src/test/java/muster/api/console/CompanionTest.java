package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import java.util.stream.Stream;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** A battle on a phone, with the page alone. */
@NeedsBrowser
class CompanionTest {
    private final Client server = TestServer.shared().client;

    private ObjectNode example(String system) {
        return (ObjectNode) server.get("/v1/rules", null)
                .ok()
                .get("systems")
                .valueStream()
                .filter(listed -> listed.get("id").asText().equals(system))
                .findFirst()
                .orElseThrow()
                .get("example");
    }

    private Remote begun(ObjectNode setup) {
        var battle = server.create("battles", setup);
        battle.send("red", "{type:'ready'}");
        battle.send("blue", "{type:'ready'}");
        return battle;
    }

    private static void endTurn(Device phone) {
        phone.press("More").commit("End the turn");
    }

    @Test
    void theHiddenReserveExampleIsPlayedOnOnePhone() {
        var setup = example("hidden-reserves");
        setup.set("rules", Quoted.json("{'hidden-reserves':{}}"));
        var battle = server.create("battles", setup);
        try (var phone = Device.phone(server).sit(battle, "red")) {
            phone.press("Hold reserves").tick("Centre").tick("Gardes Françaises");

            phone.sound("hold-reserves").commit("Hold reserves").commit("Ready");
            var otherTab = phone.page.context().newPage();
            otherTab.navigate(phone.page.url());
            otherTab.getByText("Gardes").first().waitFor();
            phone.press("French")
                    .fill(
                            "Another seat's link",
                            "http://x/#" + battle.path().substring(3) + "?token="
                                    + battle.tokens().get("blue"))
                    .press("Add the seat");
            phone.sees("Pass the phone to Allies")
                    .lacks("Gardes")
                    .sound("curtain")
                    .page
                    .reload();
            otherTab.getByText("Pass the phone to Allies").waitFor();
            otherTab.close();
            phone.sees("Pass the phone to Allies")
                    .press("Show the view")
                    .commit("Ready")
                    .sees("Piémont")
                    .lacks("Gardes");

            for (int turn = 1; turn <= 7; turn++) {
                phone.press("Hand over to French").press("Show the view").sees("Turn " + turn);
                if (turn == 5) {
                    phone.commit("End the phase")
                            .press("Call reserves")
                            .tick("Right")
                            .tidy("call-reserves")
                            .commit("Call reserves");
                } else if (turn > 5) {
                    phone.commit("End the phase")
                            .seesAtOnce("Place a chit on deployment 1")
                            .press("Place a chit")
                            .commit("Place a chit");
                    assertThat(phone.field("French, right reserve area").innerText())
                            .contains("Gardes");
                    phone.seesAtOnce(turn == 7 ? "will enter on the right" : "placed a chit")
                            .sound("companion");
                }
                endTurn(phone);
                phone.press("Hand over to Allies").press("Show the view").sees("Allies (you) to play");
                if (turn == 6) {
                    assertThat(phone.field("2 chits").count()).isOne();
                    phone.lacks("Gardes").tidy("companion-enemy");
                }
                if (turn < 7) {
                    endTurn(phone);
                }
            }
            assertThat(phone.field("French, right").innerText()).contains("Gardes Françaises");

            phone.field("Allies, left").getByText("Danes").click();
            phone.inTheDark().sound("loss").commit("Lose 1").sees("3/4").sound("companion-dark");
        }
    }

    @Test
    void realDiceAreAskedForAndShownAsTheyFell() {
        var battle = begun(example("hidden-reserves").put("dice", "table"));
        try (var phone = Device.phone(server).expecting("422").sit(battle, "red")) {
            phone.committing(() -> phone.button("End the phase").dblclick(new Locator.DblclickOptions().setDelay(150)))
                    .sees("Bluff a deployment");
            assertThat(battle.view("red").get("phase").asText())
                    .as("after a double tap")
                    .isEqualTo("movement");
            phone.press("Bluff a deployment").press("Bluff a deployment").sees("Throw 2 average dice");
            phone.press("Face 5")
                    .press("Undo")
                    .press("Face 2")
                    .press("Face 3")
                    .sound("dice")
                    .commit("Use these dice")
                    .sees("thrown at the table");
            assertThat(Quoted.each(battle.log("blue").get(battle.head() - 1).get("rolls"), "face"))
                    .containsExactly("2", "3");
        }
    }

    @Test
    void aCommandWhoseAnswerIsLostCountsOnceAndALateOneNotAtAll() {
        var battle = begun(example("hidden-reserves"));
        try (var phone =
                Device.phone(server).expecting("net::ERR").expecting("412").sit(battle, "red")) {
            phone.page.route("**/commands", route -> {
                var sent = route.request();
                battle.attempt("red", "", sent.postData(), "Idempotency-Key", sent.headerValue("Idempotency-Key"))
                        .ok();
                route.abort();
            });
            phone.press("End the phase").sees("won't count twice");
            phone.page.unrouteAll();
            phone.page.reload();
            phone.sees("Your last command has gone through.");
            assertThat(battle.view("red").get("phase").asText()).isEqualTo("movement");

            phone.page.context().setOffline(true);
            phone.press("End the phase").sees("No connection");
            battle.send("red", "{type:'end-phase'}");
            phone.page.context().setOffline(false);
            phone.sees("The game moved on first");
            assertThat(battle.view("red").get("phase").asText()).isEqualTo("combat");

            battle.send("blue", "{type:'note',text:'Are you back?'}");
            phone.sees("Are you back?").lacks("No connection");
        }
    }

    private static void tapHex(Device phone, JsonNode hex) {
        phone.tapHex(hex.get("col").asInt(), hex.get("row").asInt());
    }

    @Test
    void aFlagMarchesByTapsAndACorpsIsPlacedInItsFan() {
        var battle = begun(example("hidden-forces"));
        battle.send("red", "{type:'end-phase'}");
        var march = battle.view("red")
                .get("actions")
                .valueStream()
                .map(action -> action.get("example"))
                .filter(command -> command.has("flag"))
                .findFirst()
                .orElseThrow();
        var counter = battle.view("red")
                .at("/rules/hidden-forces/board/sides/red/counters")
                .valueStream()
                .filter(own -> own.path("flag").equals(march.get("flag")))
                .findFirst()
                .orElseThrow();
        try (var phone = Device.phone(server).sit(battle, "red")) {
            phone.press("Show it all");
            tapHex(phone, counter.get("hex"));
            tapHex(phone, march.at("/path/0"));
            phone.sound("march").reload().commit("March 1 hex");
            assertThat(battle.log("red").get(battle.head() - 1).at("/command/path/0"))
                    .isEqualTo(march.at("/path/0"));
        }
        placesItsCorps(Stream.generate(this::atAContact)
                .limit(20)
                // The draw decides where the contact comes, and the map's edge may cut the fan short.
                .filter(met -> met.view("umpire")
                                .at("/rules/hidden-forces/fans/0/hexes")
                                .size()
                        > 7)
                .findFirst()
                .orElseThrow());
    }

    private Remote atAContact() {
        var battle = begun(example("hidden-forces"));
        for (int step = 0; battle.view("umpire").get("questions").isEmpty(); step++) {
            assertThat(step).as("steps to a contact").isLessThan(400);
            var seat = battle.view("umpire").get("inPlay").asText();
            assertThat((step % 4 < 3 && battle.sendExample(seat, "move-counter"))
                            || battle.sendExample(seat, "end-phase"))
                    .isTrue();
        }
        return battle;
    }

    private void placesItsCorps(Remote battle) {
        var seat = battle.view("umpire").at("/questions/0/side").asText();
        var hex = battle.view(seat).at("/rules/hidden-forces/fans/0/hexes/7");
        try (var phone = Device.phone(server).sit(battle, seat)) {
            phone.seesAtOnce("has met the enemy", "0 of")
                    .tidy("hidden-forces.fan")
                    .press("Show it all");
            tapHex(phone, hex);
            phone.sees("1 of").reload().sees("1 of").press("Fill the fan");
            phone.press("More")
                    .press("Place the corps")
                    .tidy("hidden-forces.fan-form")
                    .commit("Place the corps");
            assertThat(battle.log(seat).get(battle.head() - 1).at("/command/fan"))
                    .contains(hex);
            phone.seesAtOnce("in the fan and").tidy("hidden-forces");
        }
    }
}
