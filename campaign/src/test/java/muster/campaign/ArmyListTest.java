package muster.campaign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.campaign.state.forces.ArmyList;
import muster.campaign.state.forces.Element;
import muster.game.Refusal;
import muster.game.form.Words;
import muster.wire.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ArmyListTest {
    static Stream<JsonNode> asPlayersTypeThem() throws IOException {
        try (var in = ArmyListTest.class.getResourceAsStream("/army-lists.json")) {
            return Json.parse(new String(in.readAllBytes(), UTF_8)).valueStream();
        }
    }

    private static String brief(ArmyList list) {
        var counts = new LinkedHashMap<String, Integer>();
        list.elements()
                .forEach(element -> counts.merge(element.element() + (element.general() ? "*" : ""), 1, Integer::sum));
        return counts.entrySet().stream()
                .map(type -> type.getValue() + type.getKey())
                .collect(Collectors.joining(" "));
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
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2x3Cv, 6x4Bd                                         | 1Cv* 1Cv 6Bd
            2 X 3CV (GEN), 6 X 4BD, 2 X AUX                      | 1Cv* 1Cv 6Bd 2Ax
            1×3Cv (C-in-C) + 4×4Sp + 2×2Ps                       | 1Cv* 4Sp 2Ps
            Cv x2 Bd x6 Ax x2 Ps x 2                             | 1Cv* 1Cv 6Bd 2Ax 2Ps
            4Bdx6, 3Axx2, Gen 3Kn                                | 6Bd 2Ax 1Kn*
            1 Kn or Cv 2 Cv 6 Sp                                 | 1Kn* 2Cv 6Sp
            1 x General (3Kn or Cv), 2 x bow men (4Bw)           | 1Kn* 2Bw
            2 x cavalry (Cv) or light horse (LH), 1 x El         | 1Cv* 1Cv 1El
            4x4Bd, 1xLCh or 3Cv (Gen)                            | 4Bd 1LCh*
            El Cid's host\\n- 3 x 3Kn\\n• 2 x 4Sp\\n* 1 Art      | 1Kn* 2Kn 2Sp 1Art
            II/33 Polybian Roman 275-105 BC\\n1. 1x3Cv\\n2) 4x4Bd | 1Cv* 4Bd
            3Cv 3Cv 4Bd 4Bd 2Ps                                  | 1Cv* 1Cv 2Bd 1Ps
            General: 3Cv\\nHastati (4Bd) x4\\nTotal: 5 elements  | 1Cv* 4Bd
            3 x spearmen (4 Sp), 2xlh, 1xwwg                     | 1Sp* 2Sp 2LH 1WWg
            12Bd                                                 | 1Bd* 11Bd
            """)
    void realListsVaryMore(String text, String elements) {
        assertThat(brief(ArmyList.read(text.replace("\\n", "\n")))).isEqualTo(elements);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2 Foo 3 Cv          | 'Foo' is no known
            4 x hoplites        | 'hoplites' is no known
            6x4Bd, 2xZz         | 'Zz' is no known
            Just a name         | names no elements
            999999999x4Bd       | 1,000 units
            """)
    void whatCannotBeReadIsRefusedByName(String text, String words) {
        assertThatThrownBy(() -> ArmyList.read(text))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(words);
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
