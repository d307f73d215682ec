package muster.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.battle.result.ElementType;
import muster.campaign.state.forces.Element;
import muster.campaign.state.forces.StandardList;
import muster.campaign.state.lists.ArmyList;
import muster.game.Refusal;
import muster.game.form.Words;
import muster.wire.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArmyListTest {
    static Stream<JsonNode> asPlayersTypeThem() throws IOException {
        try (var in = ArmyListTest.class.getResourceAsStream("/army-lists.json")) {
            return Json.parse(new String(in.readAllBytes(), UTF_8)).valueStream();
        }
    }

    static Stream<String> cases() throws IOException {
        try (var in = ArmyListTest.class.getResourceAsStream("/army-lists.txt")) {
            return new String(in.readAllBytes(), UTF_8).lines().filter(line -> line.contains(" => "));
        }
    }

    /** Each run of like elements, such as "1Cv* 2Rider@2". */
    private static String brief(ArmyList list) {
        return StandardList.of(list.elements())
                .replaceAll("(\\d)x", "$1")
                .replace(" (Gen)", "*")
                .replaceAll(" @ (\\d+) points each", "@$1")
                .replace(",", "");
    }

    @ParameterizedTest
    @MethodSource("asPlayersTypeThem")
    void eachSampleGivesItsElements(JsonNode sample) {
        var text = sample.get("text").asText();
        if (sample.has("refused")) {
            assertThatThrownBy(() -> ArmyList.read(text)).hasMessageStartingWith("'Zz' is no known element type");
            return;
        }
        var list = ArmyList.read(text);

        var counted = Json.object();
        list.elements()
                .forEach(element -> counted.put(
                        element.element(), counted.path(element.element()).asInt() + 1));
        assertThat(counted).isEqualTo(sample.get("elements"));
        assertThat(list.elements())
                .filteredOn(Element::general)
                .map(Element::element)
                .containsExactly(sample.get("general").asText());
        assertThat(list.notes().stream().anyMatch(note -> note.contains("choice")))
                .isEqualTo(sample.has("note"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void eachCaseIsReadRightlyOrRefusedByItsOwnWords(String line) {
        var parts = line.split(" => | ~ ", -1);
        var text = parts[0].replace('¶', '\n').replace('→', '\t');
        if (parts[1].startsWith("! ")) {
            assertThatThrownBy(() -> ArmyList.read(text), line)
                    .isInstanceOf(Refusal.class)
                    .hasMessageContaining(parts[1].substring(2));
            return;
        }
        var list = ArmyList.read(text);

        assertThat(brief(list)).as(line).isEqualTo(parts[1]);
        assertThat(String.join(" ", list.notes())).as(line).contains(parts.length > 2 ? parts[2] : "");
        assertThat(ArmyList.read(StandardList.of(list.elements())).elements())
                .as(line)
                .isEqualTo(list.elements());
    }

    @Test
    void aWholeArmyHasNoNoteOnItsTotal() {
        assertThat(ArmyList.read("1xCv (Gen), 11xSp").notes()).isEmpty();
        assertThat(ArmyList.read("1 Hero General, 5 Behemoths").notes()).isEmpty();
    }

    /** With one count that names no type, the same list is refused. */
    @Test
    void aRandomArmyInARandomStyleIsReadAsItWasMeant() {
        var random = new Random(1);
        var types = Stream.of(ElementType.values())
                .filter(type -> !type.fantasy())
                .map(ElementType::code)
                .toList();
        var styles = List.of(
                "%dx%s",
                "%d x 4%s",
                "%d %s",
                "%2$s x%1$d",
                "%2$s (x%1$d)",
                "%2$s %1$d",
                "%d x levy (%s)",
                "%dx%s or 3Ax",
                "%dx%s//4Bd",
                "Old guard: %d × %s");
        var separators = List.of(", ", "; ", " + ", "\n", "\r\n- ", "\t", " ", " and ");
        for (int round = 0; round < 500 * Integer.getInteger("games", 2); round++) {
            var style = styles.get(random.nextInt(styles.size()));
            var separator = separators.get(random.nextInt(separators.size()));
            var entries = new ArrayList<String>();
            var meant = new ArrayList<String>();
            while (meant.size() < 12) {
                int count = 1 + random.nextInt(12 - meant.size());
                var type = types.get(random.nextInt(types.size()));
                entries.add(style.formatted(count, type));
                meant.addAll(Collections.nCopies(count, type));
            }
            var text = String.join(separator, entries);
            assertThat(ArmyList.read(text).elements())
                    .as(text)
                    .map(Element::element)
                    .isEqualTo(meant);

            entries.add(
                    random.nextInt(entries.size() + 1), style.formatted(2, "Zz").replaceAll(" or .*|//.*", ""));
            var spoilt = String.join(separator, entries);
            assertThatThrownBy(() -> ArmyList.read(spoilt), spoilt).isInstanceOf(Refusal.class);
        }
    }

    private static void hasAStandardForm(List<Element> elements) {
        var standard = StandardList.of(elements);
        assertThat(StandardList.parse(standard)).contains(elements);
        assertThatCode(() -> assertThat(ArmyList.read(standard).elements()).isEqualTo(elements))
                .as(standard)
                .doesNotThrowAnyException();
    }

    @Test
    void countsThatRiseLikeRowNumbersAreCountsInTheStandardForm() {
        hasAStandardForm(ArmyList.read("Cv, Sp, Sp, 3 Bd, 4 Ps, 5 Ax, 6 Wb").elements());
    }

    /** {@code -Dfuzz=N} tries N times as many. */
    @Test
    void shuffledPiecesOfTheCasesAreReadOrRefused() throws IOException {
        var random = new Random(2);
        var pieces = cases().flatMap(line -> Stream.of(line.split(" => ", -1)[0]
                        .replace('¶', '\n')
                        .replace('→', '\t')
                        .split("(?<=[ (\n\t])|(?=[),])", -1)))
                .toList();
        int read = 0;
        for (int round = 0; round < 2_000 * Integer.getInteger("games", 2); round++) {
            var text = random.ints(1 + random.nextInt(10), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            var failure =
                    catchThrowable(() -> hasAStandardForm(ArmyList.read(text).elements()));
            assertThat(failure == null || failure instanceof Refusal)
                    .as("%s gave %s", text, failure)
                    .isTrue();
            read += failure == null ? 1 : 0;
        }
        assertThat(read).isGreaterThan(1_000);
    }

    @Test
    void eachElementBecomesAUnitOfStrengthOneWithItsArm() {
        assertThat(ArmyList.read("1 El (Gen), 1 WWg, 2 Ps, 1 Art").units())
                .map(unit -> unit.id() + " " + Words.of(unit.arm()) + " " + unit.strength() + " "
                        + unit.traits().get("element").text() + " "
                        + unit.traits().get("general").text())
                .containsExactly(
                        "el1 cavalry 1 El true",
                        "wwg1 infantry 1 WWg false",
                        "ps1 skirmishers 1 Ps false",
                        "ps2 skirmishers 1 Ps false",
                        "art1 artillery 1 Art false");
    }
}
