package muster.campaign.clubs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/** The 86 rules of six real clubs' campaigns, as far as their public pages show them, in our words. */
public class TallyTest {

    private static final Map<Class<? extends Club>, String> RULES = Map.of(
            DbaTest.class, """
            a map of nodes; three seasons; lists of 12; prestige for excess losses; retreats; one field army;
            a reserve and winter recruiting; the siege roll; a failed siege costs an element; storms cost elements;
            prestige for a general or camp; two more losses for either; tributaries; contingents;
            declared war and peace; supply; each player's turn settled before the next""",
            HottskTest.class, """
            regions and routes; three seasons; secret orders; two stages; passage by consent;
            orders on Monday and battles on Wednesday; contact halts a march; diplomacy; one field army;
            a secret starting province; siege rolls; a die for each sea stage;
            2d6 points lost for each hostile province on the way to winter quarters; winter rebuilding;
            a realm that is knocked out turns independent; 24 points of fantasy troops; simultaneous moves;
            tributaries; contingents of 6 points; battles fought by stand-ins""",
            DespertaFerresTest.class, """
            provinces; lists of 12; full strength each winter; a default for the late; private diplomacy;
            a month to a season; one army, and one more for each three provinces; placing armies before spring;
            spies whose reports may be false; declared war; order of play by last season's success; a monthly report""",
            SadTest.class, """
            friendly, neutral and hostile counties; the winner takes the county;
            attack from any friendly county with no march; several generals to a side; lists of 500 points;
            lists that change weekly; home counties dealt by card; pairing and initiative; two against two;
            support by card; weekly rounds with no years""",
            MightyEmpiresTest.class, """
            owned tiles; size as score; turns of three weeks; claiming tiles; a city counts double;
            victory at 10 tiles; realms of two players; challenges;
            empire points by result, spent on tiles and buildings; cities, castles and mines;
            a mine yields 2d6 or 3d6 × 10 gold; a treasury; events picked by the smallest empire first""",
            RhayTest.class, """
            hexes; orders handed in together; an enemy blocks a march; fog; movement by arm; daily turns; weather;
            the players' own divisions and corps; supply; couriers who take time; marching to the guns;
            fighting and moving on; simultaneous moves""");

    /** Each with the reason. */
    private static final Map<String, String> NOT_CARRIED_OUT = Map.of(
            "two against two",
            "A battle with no armies has one seat and one list a side, so a partner has no part in it.");

    /** These need a seat's keys, which only a running server has. The API's {@code ClubKeysTest} shows them. */
    public static final List<String> BY_KEYS = List.of("battles fought by stand-ins", "realms of two players");

    private static List<String> rules(Class<? extends Club> club) {
        return List.of(RULES.get(club).split(";\\s", -1));
    }

    /** The rules that a class's tests name. */
    public static List<String> shownBy(Class<?> tests) {
        return Stream.of(tests.getDeclaredMethods())
                .filter(method ->
                        method.isAnnotationPresent(Test.class) || method.isAnnotationPresent(ParameterizedTest.class))
                .flatMap(method -> Stream.ofNullable(method.getAnnotation(Shows.class)))
                .flatMap(shows -> Stream.of(shows.value()))
                .distinct()
                .toList();
    }

    @Test
    void everyRuleHasATestOrAReasonWhyNot() {
        assertThat(RULES.keySet())
                .allSatisfy(club -> assertThat(shownBy(club))
                        .as(club.getSimpleName())
                        .containsExactlyInAnyOrderElementsOf(rules(club).stream()
                                .filter(rule -> !NOT_CARRIED_OUT.containsKey(rule) && !BY_KEYS.contains(rule))
                                .toList()));
    }

    @Test
    void theServerCarriesOut85OfThe86() {
        var all = RULES.keySet().stream().flatMap(club -> rules(club).stream()).toList();
        int shown =
                RULES.keySet().stream().mapToInt(club -> shownBy(club).size()).sum();

        assertThat(all).hasSize(86).containsAll(NOT_CARRIED_OUT.keySet()).containsAll(BY_KEYS);
        assertThat(shown + BY_KEYS.size()).isEqualTo(85);
    }
}
