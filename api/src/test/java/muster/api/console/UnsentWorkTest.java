package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Quoted;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Nothing that a person has entered is lost, and nothing is entered for him. */
@NeedsBrowser
class UnsentWorkTest {
    private final Client server = TestServer.shared().client;

    @Test
    void ordersAndAHalfWrittenLetterOutliveAReload() {
        var war = server.campaign("{scenario:'two-kingdoms'}");
        try (var phone = Device.phone(server).sit(war, "west")) {
            phone.press("Army of Westfield")
                    .press("The Ford")
                    .sees("1 order")
                    .reload()
                    .sees("1 order: not sent yet")
                    .sees("(general), ");
            phone.follow("Letters")
                    .press("Send a letter")
                    .tick("Eastmark")
                    .fill("Text", "Dear cousin,")
                    .reload()
                    .sees("Send a letter");
            assertThat(phone.field("Text").inputValue()).isEqualTo("Dear cousin,");
            phone.press("Close").press("Send a letter").commit("Send a letter").press("Send a letter");
            assertThat(phone.field("Text").inputValue()).as("once it is sent").isEmpty();
            phone.press("Close").follow("Map").commit("Send orders").sees("1 order: sent");
            assertThat(war.log("east").toString()).contains("Dear cousin,");
        }
    }

    @Test
    void aLetterSentOfflineArrivesOnceThoughOthersHaveActed() {
        var war = server.campaign("{scenario:'two-kingdoms'}");
        try (var phone = Device.phone(server).expecting("net::ERR").sit(war, "west")) {
            phone.follow("Letters").press("Send a letter").tick("Eastmark").fill("Text", "From the train.");
            phone.page.route("**/commands", route -> route.abort());
            phone.press("Send a letter").sees("won't count twice");
            war.send("east", "{type:'submit-orders',orders:[]}");
            phone.page.unrouteAll();
            phone.reload()
                    .sees("From the train.")
                    .page
                    .locator("main[aria-busy=false] blockquote")
                    .waitFor();
            assertThat(phone.page.locator("dialog[open]").count()).isZero();
            assertThat(war.eventTypes("east")).containsOnlyOnce("LetterSent");
        }
    }

    @Test
    void deadlinesOpenOnTheClubsOwnAndAreChosenWithControls() {
        var war = server.campaign(
                "{scenario:'two-kingdoms',deadlines:{orders:'PT48H',battles:'wed 19:00 Europe/London'}}");
        try (var umpire = Device.phone(server).sit(war, "umpire")) {
            umpire.follow("Desk").press("Set the deadlines");
            assertThat(umpire.field("Hours").inputValue()).isEqualTo("48");
            umpire.choose("Day", "Fridays").sound("deadlines").commit("Set the deadlines");
            assertThat(war.view("west").get("deadlines"))
                    .isEqualTo(Quoted.json("{orders:'PT48H',battles:'Fridays at 19:00, Europe/London'}"));
            umpire.press("Extend")
                    .fill("Days", "1")
                    .fill("Hours", "6")
                    .commit("Extend")
                    .follow("Map")
                    .tidy("deadline-news");
            assertThat(war.log("umpire").get(war.head() - 1).at("/command/by").asText())
                    .isEqualTo("P1DT6H");
        }
    }

    /** Whatever the example says, a form starts with no number typed, and no choice made that wasn't the only one. */
    @ParameterizedTest
    @ValueSource(strings = {"quatre-bras", "mollwitz", "hold-the-ridge"})
    void noFormOpensWithTheExamplesValues(String scenario) {
        var battle = server.battle("{scenario:'" + scenario + "'}");
        battle.view("umpire").get("waitingFor").forEach(side -> battle.send(side.asText(), "{type:'ready'}"));
        var seat = battle.view("umpire").get("inPlay").asText();
        battle.send(seat, "{type:'end-phase'}");
        var labels = battle.view(seat)
                .get("actions")
                .valueStream()
                .filter(action ->
                        action.get("type").asText().matches("report-.*|move-unit|declare-attack|change-formation"))
                .map(action -> action.get("label").asText())
                .toList();
        assertThat(labels).hasSizeGreaterThan(3);
        try (var phone = Device.phone(server).sit(battle, seat)) {
            for (var label : labels) {
                phone.press("More").press(label).page.locator("dialog form").waitFor();
                assertThat(phone.page.locator("dialog [type=number]").all())
                        .as(label)
                        .map(Locator::inputValue)
                        .allMatch(String::isEmpty);
                assertThat(phone.page
                                .locator("dialog label:has(:checked), dialog option:checked")
                                .allInnerTexts())
                        .as(label)
                        .isSubsetOf("Choose…", "Not given", "Front", "");
                phone.tidy("form." + label).press("Close");
            }
        }
    }

    @Test
    void theEditorShowsHowAListWasReadAndUndoesWhatIsRemoved() {
        try (var host = Device.phone(server).host()) {
            host.press("Edit The Four").sees("Read as 12 elements");
            host.field("Country 1").getByLabel("Army list").fill("2x3Kn\n4x4Pk");
            host.sees("Read as 6 elements: 1 Kn (general), 1 Kn, 4 Pk.")
                    .sees("An army must have 12 elements")
                    .tidy("army-read");
            host.press("Undo");
            host.page
                    .getByText("Read as 6")
                    .waitFor(new Locator.WaitForOptions()
                            .setState(com.microsoft.playwright.options.WaitForSelectorState.DETACHED));

            var countries = host.page.locator("section[aria-label^=Country]");
            int before = countries.count();
            countries.first().getByText("Remove").dblclick(new Locator.DblclickOptions().setDelay(100));
            assertThat(countries.count()).isEqualTo(before - 1);
            host.press("Undo");
            assertThat(countries.count()).isEqualTo(before);
            assertThat(host.page.getByLabel("Fog of war").count()).isOne();
            host.sees("Hidden reserves")
                    .lacks("Deployment cards")
                    .press("Create the campaign")
                    .sees("Give each player");
        }
    }

    @Test
    void anOlderTabLeavesTheDraftAloneAndARoadIsOnlyAdded() {
        try (var host = Device.desktop(server).host()) {
            host.press("Edit The Two").sees("Roads: ");
            var roads = host.page.getByText("Roads: ").innerText();
            var older = host.page.context().newPage();
            older.navigate(host.page.url());
            older.getByText("Roads: ").waitFor();

            host.fill("Name", "Πόλεμος").field("Country 1").getByLabel("Name").fill("Ἀθῆναι");
            host.tick("Roads")
                    .press("Westfield")
                    .press("The Ford")
                    .sees("joined already")
                    .choose("Place", "Westfield");
            assertThat(host.field("Road to").innerText()).contains("Easthold").doesNotContain("The Ford");
            older.locator("h1").click();
            older.close();

            host.reload()
                    .sees(roads)
                    .sees("Ἀθῆναι")
                    .press("+ Add a country")
                    .field("Country 3")
                    .getByLabel("Name")
                    .fill("Σπάρτη");
            host.field("Country 3").getByLabel("Neutral").check();
            var saved = host.page
                    .waitForDownload(() -> host.press("Save as a file"))
                    .path();
            assertThat(saved).content().contains("\"id\": \"σπαρτη\"", "Πόλεμος");
            host.press("Create the campaign").sees("Give each player");
        }
    }

    @Test
    void aPastedRosterOutlivesAReloadAndSecrecyCanBeLeftAsItWas() {
        var setup = (ObjectNode) server.get("/v1/scenarios/kotelnikovo", null).ok();
        ((ObjectNode) setup.at("/rules/scheduled-entry/schedules/russian")).put("secret", true);
        try (var host = Device.phone(server).host()) {
            host.page.evaluate(
                    "setup => localStorage.setItem('muster.draft.battles', `{\"setup\":${setup}}`)", setup.toString());
            host.follow("Make a battle")
                    .field("Side 2")
                    .getByLabel("Army list or roster")
                    .fill("name,arm,strength\nGuards,infantry,24");
            host.reload()
                    .sees("Read as 1 unit: Guards (infantry, 24).")
                    .field("Side 2")
                    .getByLabel("Army list or roster")
                    .fill("");

            var secret = host.page
                    .getByRole(
                            AriaRole.GROUP,
                            new Page.GetByRoleOptions().setName("Secret").setExact(true))
                    .first();
            secret.getByLabel("Yes").check();
            secret.getByLabel("As usual").check();
            host.tidy("entry-secret")
                    .lacks("Short name")
                    .press("Create the battle")
                    .follow("Open Germans")
                    .sees("Setting up")
                    .lacks("first reserve regiments");
        }
    }

    @Test
    void anEarlierReleasesDraftsAreTakenUp() {
        var war = server.campaign("{scenario:'two-kingdoms'}");
        try (var phone = Device.phone(server).host().sit(war, "west")) {
            phone.page.evaluate("""
                    () => {
                      const seat = `muster.draft.${location.hash.split('/')[2]}.west.`;
                      localStorage[`${seat}.open-form`] = '{"label":"Send a letter","given":{}}';
                      localStorage[`${seat}.form.Send a letter.{}`] = '{"type":"send-letter","to":["east"],"text":"Dear cousin,"}';
                      localStorage['muster.draft.roster.1'] = JSON.stringify('Unit,Type,Bayonets\\nGardes,Foot,480');
                    }""");
            assertThat(phone.reload().field("Text").inputValue()).isEqualTo("Dear cousin,");
            phone.commit("Send a letter").open("#/new/battle").sees("Gardes (infantry, 1)");
            phone.choose("Bayonets", "Strength").reload().sees("Gardes (infantry, 480)");
        }
    }

    @Test
    void anExportWarnsWhenItHoldsNothingOrOnlyPart() {
        var war = server.small("");
        try (var phone = Device.phone(server).sit(war, "rome")) {
            phone.follow("Replay")
                    .press("Export")
                    .sees("There is nothing to export yet")
                    .press("Close");
            war.round().round().round().round();
            phone.sees(war.head() + " of " + war.head())
                    .press("Export")
                    .sees("will hold entries 1 to")
                    .tidy("export-part");
            assertThat(phone.page
                            .waitForDownload(() -> phone.press("Export part"))
                            .path())
                    .content()
                    .startsWith("{\"format\"");
        }
    }
}
