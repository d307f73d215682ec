package muster.api.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.battle.rules.vedettes.Vedettes;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.Test;

/** A battle's first screen says what has just happened, and what to do with the figures. */
@NeedsBrowser
class NowCardTest {
    private final Client server = TestServer.shared().client;

    private static List<String> lines(Device phone) {
        return phone.field("Now").locator("li a").allInnerTexts();
    }

    /** Throws one die of a handful, which goes on to the next at the tap. */
    private static void throwFor(Device phone, String label, int face) {
        phone.sees("Throw 1 d6 for " + label).press("Face " + face);
    }

    @Test
    void atMollwitzEachDieNamesItsUnitAndTheReservesOrderLastsUntilItHasMoved() {
        var battle = server.battle("{scenario:'mollwitz',dice:'table'}");
        var austrians = List.of(
                "Botta",
                "Harrach",
                "Kolowrat",
                "Browne",
                "Thüngen",
                "Lanthieri Cuirassiers",
                "Hohenems Cuirassiers",
                "Seherr Cuirassiers",
                "Römer Dragoons",
                "Liechtenstein Dragoons",
                "Hussars",
                "Field guns");
        var faces = List.of(1, 1, 3, 3, 4, 2, 2, 5, 5, 5, 1, 4);
        try (var phone = Device.phone(server).expecting("422").sit(battle, "prussians")) {
            phone.seesAtOnce("Set out your figures").press("Ready");
            throwFor(phone, "the starting place of Botta (Austrians)", 6);
            phone.sees("Harrach").sees("10 more dice").sound("now.set-up-die").press("Undo");
            for (int i = 0; i < faces.size(); i++) {
                throwFor(phone, "the starting place of " + austrians.get(i), faces.get(i));
            }
            phone.commit("Use these dice")
                    .seesAtOnce(
                            "Set out",
                            "Austrians deployed. Left: Botta, Harrach and Hussars. Centre: Kolowrat, Browne, Thüngen and Field guns. Right: Lanthieri Cuirassiers and Hohenems Cuirassiers. The Reserve, behind the centre: Seherr Cuirassiers, Römer Dragoons and Liechtenstein Dragoons.")
                    .sound("now.set-out");
            assertThat(phone.field("How it came about")
                            .locator(".throws li")
                            .last()
                            .textContent())
                    .contains("The starting place of Field guns");

            battle.send("prussians", "{type:'report-loss',side:'austrians',unit:'botta',amount:1}");
            phone.sees("Botta (Austrians) lost 1").press("More").press("End the turn");
            throwFor(phone, "the call of the left flank on the Reserve", 5);
            phone.press("Use these dice");
            throwFor(phone, "the Reserve's release to the left flank: Seherr Cuirassiers", 4);
            throwFor(phone, "the Reserve's release to the left flank: Römer Dragoons", 6);
            throwFor(phone, "the Reserve's release to the left flank: Liechtenstein Dragoons", 1);
            var order = "The Reserve of Austrians sent Seherr Cuirassiers and Römer Dragoons to the left flank.";
            phone.commit("Use these dice")
                    .seesAtOnce(order, "Left flank: Attack", "Centre:", "Right flank:")
                    .tidy("now.reserve");
            assertThat(lines(phone)).containsExactly(order);
            assertThat(phone.field("How it came about")
                            .locator(".throws li")
                            .nth(2)
                            .innerText())
                    .contains("Römer Dragoons");

            phone.commit("End the phase").reload().seesAtOnce(order, "Left flank: Attack");
            assertThat(battle.view("prussians").get("phase").asText()).isEqualTo("movement");
            phone.commit("End the phase");
            assertThat(phone.field("Now").count()).isZero();
        }
    }

    @Test
    void aLongRunOfMarchesLeavesTheLatestAndTheMapInView() {
        var battle = server.create("battles", Json.resource(Vedettes.class, "example.json"));
        List.of("red", "blue").forEach(side -> battle.send(side, "{type:'ready'}"));
        battle.send("red", "{type:'end-phase'}");
        try (var mover = Device.phone(server).sit(battle, "red");
                var watcher = Device.phone(server).sit(battle, "blue")) {
            mover.press("Done");
            for (int marches = 0; marches < 12; marches++) {
                assertThat(battle.sendExample("red", "move-counter")).isTrue();
            }
            var last = battle.log("red")
                    .get(battle.head() - 1)
                    .at("/events/0/summary")
                    .asText();
            for (var phone : List.of(mover, watcher)) {
                phone.page.locator("main[data-head='" + battle.head() + "']").waitFor();
                phone.seesAtOnce(last);
                assertThat(phone.page.locator(".board").boundingBox().y).isLessThan(400);
            }
            assertThat(mover.field("Now").locator("li:visible").count()).isOne();
            assertThat(lines(watcher))
                    .filteredOn(line -> line.contains(" moved from "))
                    .hasSize(12);
            watcher.sound("now.marches");
        }
    }

    private static void attack(Remote battle, String unit, String target, String reaction) {
        battle.send(
                "french",
                "{type:'declare-attack',unit:'%s',target:'%s',distance:20,reach:30,from:'front'}"
                        .formatted(unit, target));
        battle.send("allies", "{type:'react',support:['rogers'],%s}".formatted(reaction));
    }

    @Test
    void atQuatreBrasAReactionWithSupportingFireIsToldWholeWithItsOutcomeFirstAndNothingTwice() {
        var battle = server.battle("{scenario:'quatre-bras',dice:'table'}");
        List.of("french", "allies").forEach(side -> battle.send(side, "{type:'ready'}"));
        battle.send("french", "{type:'end-phase'}");
        try (var phone = Device.phone(server).sit(battle, "french")) {
            phone.seesAtOnce("French deployed", "Allies deployed").press("Done");

            attack(battle, "lancers", "42nd", "option:'form-square',dice:[6,6,6,1,4,4,1,1]");
            toldWhole(
                    phone,
                    "6e Lanciers (French) met 42nd Highlanders in melee",
                    "6e Lanciers (French) lost 2, leaving 16.",
                    "6e Lanciers (French) is now shaken.",
                    "42nd Highlanders (Allies) is now in square.");

            attack(battle, "cuirassiers", "dragoons", "option:'countercharge',dice:[6,1,1,1,4,1,3,3,3,2]");
            toldWhole(
                    phone,
                    "8e Cuirassiers (French) met 5th Light Dragoons in melee",
                    "8e Cuirassiers (French) lost 1, leaving 11.",
                    "5th Light Dragoons (Allies) went 11 cm at the attacker.");

            attack(battle, "chasseurs", "69th", "option:'form-square',dice:[1,1,1,1,6]");
            toldWhole(
                    phone,
                    "1er Chasseurs (French) caught 69th Foot.",
                    "69th Foot (Allies) lost 8, leaving 16.",
                    "69th Foot (Allies) is now routed.");
        }
    }

    private static void toldWhole(Device phone, String... told) {
        phone.seesAtOnce(told)
                .seesAtOnce("Rogers's battery (Allies) fired canister")
                .sees("The fire of Rogers's battery (Allies)");
        assertThat(lines(phone))
                .zipSatisfy(List.of(told), (line, start) -> assertThat(line).startsWith(start));
        phone.sound("now.reaction-" + told[0].charAt(0)).press("Done");
    }
}
