package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Each system, from its screens until its own effect has happened. {@code CompanionTest} has the two that hide forces. */
@NeedsBrowser
class SystemScreensTest {
    private final Client server = TestServer.shared().client;

    private Remote scenario(String id) {
        return TestServer.shared().seeded(1).client.battle("{scenario:'" + id + "'}");
    }

    private static Remote begun(Remote battle) {
        battle.view("umpire").get("waitingFor").forEach(side -> battle.send(side.asText(), "{type:'ready'}"));
        return battle;
    }

    /** The sides end their phases, away from the screen, until it is this side's. */
    private static Remote at(Remote battle, int turn, String side, String phase) {
        for (var view = battle.view("umpire");
                view.get("turn").asInt() < turn
                        || !view.get("inPlay").asText().equals(side)
                        || !view.get("phase").asText().equals(phase);
                view = battle.view("umpire")) {
            battle.send(view.at("/waitingFor/0").asText(), "{type:'end-phase'}");
        }
        return battle;
    }

    private static JsonNode last(Remote battle, String event) {
        return battle.get("umpire", "/log?before=9999&limit=1&type=" + event)
                .ok()
                .at("/entries/0/events")
                .valueStream()
                .filter(one -> one.get("type").asText().equals(event))
                .findFirst()
                .orElseThrow();
    }

    private static void throwDice(Device phone, int... faces) {
        for (int face : faces) {
            phone.press("Face " + face);
        }
        phone.commit("Use these dice");
    }

    private Remote withTableDice(String id) {
        return server.battle("{scenario:'" + id + "',dice:'table'}");
    }

    @Test
    void scheduledEntrySaysWhoArrivesAndWhereUntilThePlayerHasSeenIt() {
        var battle = at(begun(scenario("kotelnikovo")), 3, "russian", "command");
        try (var phone = Device.phone(server).sit(battle, "russian")) {
            phone.seesAtOnce("Get ready 1st Reserve Regiment and 2nd Reserve Regiment")
                    .commit("End the phase");
            var arrival = "brought on 1st Reserve Regiment and 2nd Reserve Regiment (the north edge)";
            phone.seesAtOnce(arrival).sees("just arrived").sound("scheduled-entry");
            battle.send("german", "{type:'note',text:'Here they come'}");
            phone.reload().seesAtOnce(arrival).press("Done").lacks("just arrived");
            assertThat(phone.field("Now").count()).isZero();
        }
    }

    @Test
    void reinforcementPointsCountArmyPointsIntoAQueueAndOutOfIt() {
        var battle = withTableDice("race-for-the-crossroads");
        try (var phone = Device.phone(server).expecting("422").sit(battle, "invaders")) {
            for (var edge : List.of("Left flank", "Rear")) {
                battle.sendExample("marchers", "place-reinforcement-point");
                phone.press("Place a reinforcement point")
                        .tick(edge)
                        .tidy("reinforcement-points.place")
                        .commit("Place a reinforcement point");
            }
            phone.seesAtOnce("24 army points", "Queue 14 more").press("Queue units");
            var units = battle.view("invaders").at("/sides/0/units");
            for (int i = units.size() - 1;
                    phone.page.locator(".tally").innerText().contains("more");
                    i--) {
                phone.page
                        .getByRole(
                                AriaRole.GROUP,
                                new Page.GetByRoleOptions()
                                        .setName(units.get(i).get("name").asText() + ","))
                        .getByLabel("Point " + (1 + i % 2))
                        .check();
            }
            var tally = phone.page.locator(".tally").innerText();
            phone.reload().sees("Each unit joins");
            assertThat(phone.page.locator(".tally").innerText()).isEqualTo(tally);
            phone.sound("reinforcement-points.queue").commit("Queue units").commit("Ready");
            battle.sendExample("marchers", "queue-units");
            at(begun(battle), 1, "invaders", "movement");

            phone.seesAtOnce("2 rolls left").press("Dice at point 1");
            throwDice(phone, 4);
            phone.seesAtOnce("Invaders brought on", "can be traded for an enemy")
                    .sees("army points wait")
                    .sound("reinforcement-points");
            phone.press("Trade an arrival");
            assertThat(phone.field("Distance").inputValue()).isEmpty();
        }
    }

    @Test
    void figureRecyclingShowsThePileGrowIntoUnits() {
        var battle = begun(scenario("mission-walls"));
        try (var phone = Device.phone(server).sit(battle, "attackers")) {
            phone.press("infantry 1st Company").commit("Lose 4").seesAtOnce("4 of 15", "0 of 1");
            phone.press("infantry 1st Company")
                    .commit("Destroyed")
                    .press("infantry 2nd Company")
                    .commit("Destroyed");
            phone.seesAtOnce("may enter at the siege lines").sound("figure-recycling");
            phone.press("Bring on the recycled units").tick("Left").commit("Bring on the recycled units");
            phone.seesAtOnce("brought on Fresh company 1 and Fresh company 2");
        }
    }

    @Test
    void regimentRecyclingCountsStandsTowardTheNextRegiment() {
        var battle = at(begun(scenario("chosin")), 1, "chinese", "movement");
        try (var phone = Device.phone(server).sit(battle, "chinese")) {
            phone.press("infantry 172nd").commit("Lose 5").seesAtOnce("20th Army: 175th Regiment", "5 of 9");
            phone.press("infantry 173rd")
                    .commit("Lose 5")
                    .seesAtOnce("175th Regiment may enter")
                    .tidy("regiment-recycling");
            phone.commit("Bring on a regiment")
                    .seesAtOnce("brought on 175th Regiment ("
                            + last(battle, "UnitsArrived").get("where").asText())
                    .tidy("regiment-recycling.entered");
        }
    }

    @Test
    void aReservesCheckTellsItsTargetAndOffersThePick() {
        var battle = at(begun(withTableDice("hold-the-ridge")), 1, "defenders", "command");
        try (var phone = Device.phone(server).expecting("422").sit(battle, "defenders")) {
            phone.seesAtOnce("A reserve comes on 4 or more")
                    .tidy("reserves-check")
                    .press("Check for reserves with 1");
            throwDice(phone, 5);
            phone.seesAtOnce("Which reserve", "Heavy mortars")
                    .sound("reserves-check.pick")
                    .commit("Engineers");
            phone.seesAtOnce("brought on Engineers (the road behind the ridge)");
        }
    }

    @Test
    void aReliefColumnIsInterceptedAndTurnedBack() {
        var battle = at(begun(scenario("relief-of-the-fort")), 6, "british", "command");
        try (var phone = Device.phone(server).sit(battle, "british")) {
            phone.seesAtOnce("may intercept Column 1 today")
                    .tidy("relief-columns")
                    .press("Intercept Column 1");
            assertThat(phone.page.locator("dialog [type=checkbox]:checked").count())
                    .isZero();
            phone.tick("Grenadiers").commit("Intercept Column 1");
            phone.seesAtOnce(
                            "Fight an ambush in woodland on a table of its own: Grenadiers against Canadian militia and Woodsmen")
                    .tidy("relief-columns.fight");
            phone.press("Report").tick("British").tidy("relief-columns.report").commit("Report");
            phone.seesAtOnce("Keep Grenadiers off the table until day 8").sees("It has turned back");
        }
    }

    @Test
    void aDispatchIsWrittenAndReadUntilABrigadeComes() {
        var battle = at(begun(scenario("freemans-farm")), 1, "american", "command");
        try (var phone = Device.phone(server).sit(battle, "american")) {
            phone.seesAtOnce("Arnold has 5 of 5 command points");
            int turn = 1;
            while (battle.view("american")
                    .at("/rules/dispatches/commanders/american/brigades/0/due")
                    .isMissingNode()) {
                phone.commit("Write to Gates").seesAtOnce("The reply comes on turn " + ++turn);
                at(battle, turn, "american", "command");
                phone.seesAtOnce("A reply from Gates is here").commit("Read the reply");
            }
            int due = battle.view("american")
                    .at("/rules/dispatches/commanders/american/brigades/0/due")
                    .asInt();
            phone.seesAtOnce("Learned's brigade enters on turn " + due).sound("dispatches");
            at(battle, due, "american", "command");
            phone.sees("Turn " + due).commit("End the phase").seesAtOnce("(the track from Bemis Heights)");
        }
    }

    @Test
    void lateWardsSayWhichActsAndWhatALateOneMayNotDo() {
        var battle = begun(scenario("the-laggard-rearward"));
        try (var phone = Device.phone(server)
                .expecting("422")
                .sit(battle, battle.view("umpire").get("inPlay").asText())) {
            phone.seesAtOnce("ward acts").tidy("late-wards");
            assertThat(phone.page.locator(".unit .mark").count()).isBetween(2, 3);
            var view = battle.view("umpire");
            for (; !view.at("/rules/late-wards/acting/arriving").asBoolean(); view = battle.view("umpire")) {
                battle.send(view.get("inPlay").asText(), "{type:'end-phase'}");
            }
            phone.sit(battle, view.get("inPlay").asText())
                    .seesAtOnce("rearward acts", "It marches on at Quick Gait")
                    .commit("End the phase");
            phone.tidy("late-wards.arriving")
                    .press("Report the ward's march")
                    .tick("Quick Gait")
                    .fill("Nearest enemy, in inches", "18");
            phone.press("Report the ward's march")
                    .sees("18")
                    .fill("Nearest enemy, in inches", "19")
                    .commit("Report the ward's march");
            assertThat(battle.eventTypes("umpire")).contains("WardMarched");
        }
    }

    @Test
    void hideoutsAreNamedGiveTroopsAndAreCleared() {
        var battle = withTableDice("the-recovery-team");
        try (var phone = Device.phone(server).expecting("422").sit(battle, "insurgents")) {
            phone.seesAtOnce("Roll for the number").press("Roll for hideouts");
            throwDice(phone, 1);
            phone.seesAtOnce("Name 3 buildings")
                    .press("Name the hideouts")
                    .tick("the clinic")
                    .tick("the hotel")
                    .tick("the post office")
                    .commit("Name the hideouts")
                    .commit("Ready");
            at(begun(battle), 1, "insurgents", "combat");
            phone.sees("Combat")
                    .sees("Insurgents (you) to play")
                    .page
                    .locator("main[data-head='" + battle.head() + "']")
                    .waitFor();
            phone.press("End the phase");
            throwDice(phone, 2);
            phone.sit(battle, "team")
                    .seesAtOnce("Insurgents brought on", "3 hideouts stand")
                    .sound("hideouts");
            phone.press("Enter a building")
                    .tick("the hotel")
                    .choose("Unit", "Medic")
                    .commit("Enter a building")
                    .seesAtOnce("2 hideouts stand");
        }
    }

    @Test
    void aSoloEnemysOrdersStandBesideItsWingsAndItsReserveApart() {
        var battle = begun(scenario("mollwitz"));
        try (var phone = Device.phone(server).sit(battle, "prussians")) {
            phone.press("More")
                    .commit("End the turn")
                    .seesAtOnce("Play Austrians by these orders", "Left flank:", "Centre:", "Right flank:")
                    .sound("solo-commands");
            var army = battle.view("prussians").at("/rules/solo-commands/sides/austrians");
            for (var wing : List.of("left", "centre", "right")) {
                assertThat(phone.field("Austrians, " + wing).locator(".order").count())
                        .as(wing)
                        .isOne();
            }
            assertThat(phone.field("Austrians, the Reserve").locator(".unit").count())
                    .isPositive()
                    .isEqualTo(army.at("/commands/reserve").size());
            assertThat(phone.field("Austrians, centre").locator(".unit").count())
                    .isEqualTo(army.at("/commands/centre").size());
            phone.field("Austrians, left").scrollIntoViewIfNeeded();
            phone.tidy("solo-commands.wings");
        }
    }

    @Test
    void aReactionOffersEveryAnswerWithItsOutcomesAndMarksTheUnit() {
        var battle = at(begun(withTableDice("quatre-bras")), 1, "french", "movement");
        try (var french = Device.phone(server).sit(battle, "french");
                var allies = Device.phone(server).expecting("422").sit(battle, "allies")) {
            french.press("Declare an attack").press("Declare an attack").sees("Fill this in");
            assertThat(french.page.locator("dialog [aria-invalid=true]").count())
                    .isEqualTo(4);
            french.tidy("reactions.blank")
                    .choose("Unit", "6e Lanciers")
                    .choose("Target", "44th Foot")
                    .fill("Distance, in cm", "10")
                    .fill("How far the attacker can move, in cm", "30")
                    .commit("Declare an attack");

            allies.seesAtOnce("10 cm", "30 cm");
            var answers = battle.view("allies")
                    .get("actions")
                    .valueStream()
                    .filter(action -> action.get("type").asText().equals("react"))
                    .map(action -> action.get("label").asText());
            allies.seesAtOnce(answers.toArray(String[]::new)).sound("reactions");
            assertThat(allies.button("Flee").innerText()).contains("caught 100%");
            allies.press("Form square").tidy("reactions.answer").press("Form square");
            throwDice(allies, 1);

            var resolved = last(battle, "AttackResolved");
            for (var phone : List.of(french, allies)) {
                phone.seesAtOnce(resolved.get("attackerValue") + " against " + resolved.get("defenderValue"));
                assertThat(phone.page
                                .locator(".unit:has-text('44th Foot') .mark")
                                .allInnerTexts())
                        .containsExactly("square");
            }
            allies.tidy("reactions.outcome")
                    .press("infantry 69th Foot")
                    .tidy("reactions.unit")
                    .press("Report morale")
                    .tick("Routed")
                    .commit("Report morale");
            assertThat(allies.page.locator(".unit:has-text('69th Foot') .mark").allInnerTexts())
                    .containsExactly("routed");
        }
    }

    @Test
    void cardsTellTheirEffectAndPointsAndADiscardTakesNoChoice() {
        var battle = scenario("weissach");
        var hand = battle.view("french").at("/rules/deployment-cards/sides/french/dealt");
        var open = hand.valueStream()
                .filter(card -> card.at("/effect/type").asText().matches(".*in-form") && !card.has("corps"))
                .findFirst()
                .orElseThrow();
        int points =
                hand.valueStream().mapToInt(card -> card.get("points").asInt()).sum()
                        - open.get("points").asInt();
        try (var phone = Device.phone(server).sit(battle, "french")) {
            phone.seesAtOnce("Play your 20 cards first")
                    .tidy("deployment-cards.dealt")
                    .press("Play your cards")
                    .sound("deployment-cards.hand");
            var card = phone.field(open.get("title").asText());
            card.locator("select").selectOption("II");
            assertThat(card.innerText()).contains("he corps II");
            card.getByLabel("Discard").check();
            phone.seesAtOnce((points < 0 ? "−" : "+") + Math.abs(points) + " victory points")
                    .tidy("deployment-cards.discard")
                    .commit("Play your cards")
                    .tidy("deployment-cards");
            assertThat(battle.view("french")
                            .at("/rules/deployment-cards/sides/french/points")
                            .asInt())
                    .isEqualTo(points);
            assertThat(battle.log("french").get(1).at("/command/corps").size()).isZero();
        }
    }

    @Test
    void anArrangementOutlivesVedettesAndAReloadAndIsWhatReadyKeeps() {
        var battle = scenario("weissach");
        battle.send("austrians", "{type:'play-cards'}");
        battle.send("french", "{type:'play-cards'}");
        var example = battle.view("austrians").get("actions").findParents("example").stream()
                .filter(action -> action.get("type").asText().equals("place-counters"))
                .findFirst()
                .orElseThrow();
        var wanted = Quoted.object("{}");
        try (var phone = Device.phone(server).sit(battle, "austrians")) {
            phone.press("Show it all");
            for (var unit : example.at("/schema/properties/at/propertyNames/oneOf")) {
                var hex = example.at("/example/at/" + unit.get("const").asText());
                phone.sees(wanted.size() + " of")
                        .tapHex(hex.get("col").asInt(), hex.get("row").asInt());
                wanted.set(unit.get("const").asText(), hex);
            }
            phone.sees(wanted.size() + " of " + wanted.size())
                    .sound("vedettes.arranged")
                    .press("Send out vedettes");
            phone.field("Unit").selectOption(new com.microsoft.playwright.options.SelectOption().setIndex(1));
            phone.page.locator("dialog [type=radio]").first().check();
            phone.tidy("vedettes.form").commit("Send out vedettes");
            phone.seesAtOnce("Vedettes are out from")
                    .reload()
                    .sees(wanted.size() + " of " + (wanted.size() + 1))
                    .tidy("vedettes");
            phone.commit("Ready").sees("Waiting for French");
        }
        begun(battle);

        var counters = battle.view("austrians").at("/rules/hidden-forces/board/sides/austrians/counters");
        wanted.properties()
                .forEach(unit -> assertThat(counters)
                        .filteredOn(counter -> counter.path("unit").asText().equals(unit.getKey()))
                        .map(counter -> counter.get("hex"))
                        .containsExactly(unit.getValue()));
    }

    @Test
    void aSystemWithNoScreenHasItsViewPutInWords() {
        var battle = scenario("neerwinden");
        var view = battle.view("french");
        ((ObjectNode) view.get("rules")).set("foul-weather", Quoted.json("{mudDepth:3,boggedDown:['navarre']}"));
        try (var phone = Device.phone(server)) {
            phone.page.route(
                    "**" + battle.path(),
                    route -> route.fulfill(
                            new com.microsoft.playwright.Route.FulfillOptions().setBody(view.toString())));
            phone.sit(battle, "french").sees("Foul weather").sees("Mud depth3").sees("Bogged downNavarre");
        }
    }
}
