package muster.battle.rules.deploymentcards;

import static java.util.Objects.requireNonNullElse;
import static muster.battle.Phase.COMBAT;
import static muster.battle.Phase.COMMAND;
import static muster.battle.Phase.MOVEMENT;
import static muster.battle.operational.Maps.TWO_CORPS;
import static muster.battle.operational.Maps.along;
import static muster.battle.operational.Maps.army;
import static muster.battle.operational.Maps.at;
import static muster.battle.operational.Maps.hex;
import static muster.battle.operational.Maps.hexOf;
import static muster.battle.operational.Maps.leader;
import static muster.battle.operational.Maps.map;
import static muster.battle.operational.Maps.move;
import static muster.battle.operational.Maps.place;
import static muster.battle.operational.Maps.sendExample;
import static muster.battle.operational.Maps.setup;
import static muster.battle.operational.Maps.unit;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.operational.MapSystems;
import muster.battle.rules.hiddenforces.HiddenForces;
import muster.game.Refusal;
import muster.game.Seat;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.testing.Twins;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeploymentCardsTest {
    private static final String BLUE = leader("mack", "A") + "," + unit("foot", "infantry", "A");
    private static final String PLAY = "{type:'play-cards'}";
    private static final String BLANK = card("game", 1, "", "type:'shift-last-turn',turns:0");

    private static String card(String kind, int points, String target, String effect) {
        return "title:'A card',kind:'" + kind + "',points:" + points + "," + target + "effect:{" + effect + "}";
    }

    /** Its cards are c0, c1 and so on. */
    private static String deck(List<String> cards) {
        return IntStream.range(0, cards.size())
                .mapToObj(i -> "{id:'c" + i + "'," + cards.get(i) + "}")
                .collect(Collectors.joining(",", "{cards:[", "]}"));
    }

    private static String withDeck(String settings, String... cards) {
        var decks =
                "decks:{red:" + deck(List.of(cards)) + ",blue:" + deck(Collections.nCopies(cards.length, BLANK)) + "},";
        return setup("'deployment-cards':{" + settings + decks + map("") + "}", TWO_CORPS, BLUE);
    }

    /** Red holds just these cards, and blue has played blanks. */
    private static TestBattle holding(String... cards) {
        return dealt(withDeck("hand:" + cards.length + ",", cards));
    }

    private static TestBattle dealt(String setup) {
        var battle = TestBattle.of(setup);
        battle.send("blue", PLAY);
        return battle;
    }

    private static TestBattle played(String... cards) {
        var battle = holding(cards);
        battle.send("red", PLAY);
        return battle;
    }

    private static TestBattle standard(int seed) {
        return TestBattle.seeded(Quoted.object(setup("'deployment-cards':{" + map("") + "}", TWO_CORPS, BLUE)), seed);
    }

    private static JsonNode cards(TestBattle battle, String seat) {
        return battle.rules(seat, "deployment-cards").at("/sides/red");
    }

    private static int points(TestBattle battle) {
        return cards(battle, "red").get("points").asInt();
    }

    private static String discarding(List<String> cards) {
        return cards.stream()
                .map(id -> "'" + id + "'")
                .collect(Collectors.joining(",", "{type:'play-cards',discard:[", "]}"));
    }

    @Test
    void eachSideIsDealtTwentyCardsInSecret() {
        var battle = standard(1);

        assertThat(battle.lastEvent("red", "CardsDealt").get("cards"))
                .hasSize(20)
                .doesNotHaveDuplicates();
        assertThat(Quoted.each(battle.events("blue", "CardsDealt"), "side")).containsExactly("blue");
        assertThat(cards(battle, "blue")).isEqualTo(Quoted.json("{played:[],points:0}"));
    }

    @Test
    void everyCardIsAsLikelyAsAnyOther() {
        var dealt = IntStream.range(0, 90)
                .mapToObj(seed -> standard(seed).play())
                .flatMap(battle ->
                        battle.sides().stream().flatMap(side -> CardHands.of(battle, side.id()).dealt().stream()))
                .collect(Collectors.groupingBy(card -> card, Collectors.counting()));

        assertThat(dealt.values())
                .hasSize(36)
                .allSatisfy(times -> assertThat(times).isBetween(75L, 125L));
    }

    @Test
    void aDeckOfFewerThanTwentyIsRefused() {
        TestBattle.of(withDeck("", Collections.nCopies(20, BLANK).toArray(String[]::new)));

        assertThat(TestBattle.refused(
                                withDeck("", Collections.nCopies(19, BLANK).toArray(String[]::new)))
                        .faults())
                .contains(new Refusal.Fault(
                        "/rules/deployment-cards/decks/red/cards",
                        "The deck of Red needs at least 20 cards, and has 19."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            force|0||type:'remove-corps'|/points
            game|1||type:'remove-corps'|/kind
            force|1|corps:'IX',|type:'remove-corps'|/corps
            force|1|unit:'nobody',|type:'remove-unit'|/unit
            arrival|1||type:'arrive-late',turn:2,entry:{col:40,row:1}|/effect/entry
            deployment|1||type:'set-up-in'|/effect
            deployment|1||type:'set-up-in',area:{from:{col:1,row:12},to:{col:2,row:14}}|/effect/area
            force|1||type:'add-units',newCorps:'X',units:[{id:'a',arm:'infantry'}]|/effect/units
            """)
    void aFaultyCardIsRefusedWhereItIsWrong(String kind, int points, String target, String effect, String pointer) {
        var refusal =
                TestBattle.refused(withDeck("hand:1,", card(kind, points, requireNonNullElse(target, ""), effect)));

        assertThat(refusal.faults())
                .extracting(Refusal.Fault::pointer)
                .containsExactly("/rules/deployment-cards/decks/red/cards/0" + pointer);
    }

    @Test
    void aSideDiscardsUpToFiveAndPlaysTheRestOnceBeforeAnythingElse() {
        var battle = standard(2);
        var hand = Quoted.each(cards(battle, "red").get("dealt"), "id");

        assertThat(battle.refusal("red", "{type:'ready'}").code()).isEqualTo("answer-awaited");
        assertThat(battle.refusal("red", place("ney", 5, 20)).code()).isEqualTo("answer-awaited");
        assertThat(battle.refusal("red", discarding(hand.subList(0, 6))).code()).isEqualTo("too-many-discards");
        assertThat(battle.refusal("red", discarding(List.of("ace"))).code()).isEqualTo("not-in-hand");
        battle.send("red", discarding(hand.subList(0, 5)));
        assertThat(battle.events("red", "CardPlayed")).hasSize(15);
        assertThat(battle.refusal("red", PLAY).code()).isEqualTo("cards-played");
    }

    @Test
    void aForceCardAddsUnitsToTheCorpsThatItsPlayerChooses() {
        var battle = holding(
                card("force", -4, "", "type:'add-units',units:[{id:'levy',arm:'infantry',traits:{full:5,reduced:3}}]"));

        battle.send("red", "{type:'play-cards',corps:{c0:'II'}}");

        var levy = battle.start().unit("blue", "red", "levy-1");
        assertThat(levy.at("/traits/corps").asText()).isEqualTo("II");
        assertThat(levy.get("strength").asInt()).isEqualTo(5);
        assertThat(hexOf(battle, "blue", "red", "levy-1").isObject()).isTrue();
        assertThat(points(battle)).isEqualTo(-4);
    }

    @Test
    void aForceCardRemovesAUnitOrACorpsAndTheEnemyNeverHearsOfThem() {
        var battle = played(
                card("force", 3, "", "type:'remove-unit',arm:'cavalry'"),
                card("force", 9, "corps:'II',", "type:'remove-corps'"));

        assertThat(Quoted.each(battle.start().view("blue").at("/sides/0/units"), "id"))
                .containsExactly("ney", "line", "light");
        assertThat(battle.unit("red", "red", "guard").get("status").asText()).isEqualTo("withdrawn");
        assertThat(points(battle)).isEqualTo(12);
    }

    @Test
    void aDeploymentCardFixesWhereOneCorpsSetsUpAndLeavesTheOthersFree() {
        var battle = played(card("deployment", 1, "corps:'I',", "type:'set-up-in',sector:'left'"));

        assertThat(battle.refusal("red", place("line", 8, 20)).code()).isEqualTo("outside-zone");
        battle.send("red", place("line", 7, 20));
        battle.send("red", place("guard", 21, 20));
        assertThat(hexOf(battle.start(), "blue", "red", "ney").get("col").asInt())
                .isBetween(1, 7);
        assertThat(points(battle)).isEqualTo(1);
    }

    @Test
    void aStrengthCardTurnsUnitsToTheirReducedFaceWithNoLoss() {
        var battle = holding(
                card("strength", 2, "", "type:'reduce-unit'"),
                card("strength", 3, "corps:'I',", "type:'reduce-corps',count:2"));

        battle.send("red", "{type:'play-cards',units:{c0:'guard'}}");

        assertThat(Quoted.each(battle.start().view("blue").at("/sides/0/units"), "strength"))
                .containsExactly("1", "4", "4", "6", "1", "4");
        assertThat(battle.play().side(new Seat("red")).lost()).isZero();
        assertThat(points(battle)).isEqualTo(5);
    }

    @Test
    void arrivalCardsSetTheTurnTheEntryAndTheOrderOfAppearance() {
        var battle = played(
                card("arrival", 2, "corps:'I',", "type:'arrive-late',turn:3,wing:'left',order:2"),
                card("arrival", 3, "corps:'II',", "type:'arrive-late',turn:3,wing:'left',order:1"));

        assertThat(battle.refusal("red", place("line", 5, 20)).code()).isEqualTo("not-at-start");
        assertThat(battle.start().skipTo(2, "blue", COMBAT).view("blue").at("/sides/0/units"))
                .isEmpty();
        assertThat(Quoted.each(battle.endPhase().view("blue").at("/sides/0/units"), "id"))
                .containsExactly("soult", "guard");
        assertThat(hexOf(battle.skipTo(4, "red", COMMAND), "blue", "red", "line"))
                .isEqualTo(at(4, 30));
        assertThat(points(battle)).isEqualTo(5);
    }

    @Test
    void withHiddenForcesAReinforcementEntersAsFlags() {
        var late = card("arrival", 2, "corps:'I',", "type:'arrive-late',turn:2,entry:" + hex(21, 14));
        var battle = dealt(withDeck("hand:1,", late).replace("rules:{", "rules:{'hidden-forces':{},"));
        battle.send("red", PLAY);
        battle.send("blue", place("mack", 1, 1));

        battle.start().skipTo(2, "red", COMMAND);

        assertThat(battle.lastEvent("blue", "FlagsPlaced").get("at")).containsExactly(at(21, 14), at(21, 14));
        assertThat(battle.view("blue").at("/sides/0/units")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"good,-3,8", "poor,3,4"})
    void aCommandersFormChangesHowFarHisCorpsMarches(String form, int points, int hexes) {
        var battle = played(card("status", points, "corps:'I',", "type:'commander-in-form',form:'" + form + "'"));
        battle.send("red", place("line", 1, 30));
        battle.start().skipTo(1, "red", MOVEMENT);

        assertThat(battle.refusal("red", move("line", along(1, 29, 29 - hexes))).code())
                .isEqualTo("path-too-long");
        battle.send("red", move("line", along(1, 29, 30 - hexes)));
        assertThat(points(battle)).isEqualTo(points);
    }

    @Test
    void aCorpsInPoorFormStartsDemoralisedAndOneInGoodFormShrugsItOffOnce() {
        var battle = played(
                        card("status", -2, "corps:'I',", "type:'corps-in-form',form:'good'"),
                        card("status", 5, "corps:'II',", "type:'corps-in-form',form:'poor'"))
                .start();
        assertThat(army(battle, "red", "red").at("/corps/II/demoralised").asBoolean())
                .isTrue();

        battle.send("red", "{type:'report-corps',corps:'I'}");
        assertThat(army(battle, "red", "red").at("/corps/I/demoralised").asBoolean())
                .isFalse();
        battle.send("red", "{type:'report-corps',corps:'I'}");
        assertThat(army(battle, "red", "red").at("/corps/I/demoralised").asBoolean())
                .isTrue();
        assertThat(points(battle)).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({"'lastTurn:8,',3,9", "'lastTurn:1,',2,2", "'',3,13"})
    void theLongestDelayCountsAndShiftsOfTheLastTurnAddUp(String terms, int first, int last) {
        var battle = dealt(withDeck(
                        "hand:4,",
                        card("game", 1, "", "type:'delay-start',turns:1"),
                        card("game", 2, "", "type:'delay-start',turns:2"),
                        card("game", -2, "", "type:'shift-last-turn',turns:2"),
                        card("game", 1, "", "type:'shift-last-turn',turns:-1"))
                .replace("rules:", terms + "rules:"));
        battle.send("red", PLAY);

        assertThat(battle.start().play().turn()).isEqualTo(first);
        assertThat(battle.skipTo(last, "blue", COMBAT).endPhase().events("blue", "LastTurnEnded"))
                .hasSize(1);
        assertThat(points(battle)).isEqualTo(2);
    }

    @Test
    void gameCardsArePublicAtTheStartAndTheOthersAtTheEnd() {
        var battle = played(
                card("strength", 5, "", "type:'reduce-unit'"), card("game", 2, "", "type:'delay-start',turns:1"));

        assertThat(cards(battle, "blue").get("played")).isEmpty();
        assertThat(cards(battle.start(), "blue").get("played")).hasSize(1);
        assertThat(cards(battle, "blue").get("points").asInt()).isEqualTo(2);
        battle.send("blue", "{type:'concede'}");
        assertThat(cards(battle, "blue").get("played")).hasSize(2);
        assertThat(battle.view("blue").at("/result/points")).isEqualTo(Quoted.json("{red:7,blue:2}"));
    }

    @Test
    void aClubMayShowAllCardsAtTheStart() {
        var battle = dealt(withDeck("hand:1,secretCards:false,", card("strength", 5, "", "type:'reduce-unit'")));
        battle.send("red", PLAY);

        assertThat(cards(battle.start(), "blue").get("points").asInt()).isEqualTo(5);
    }

    @Test
    void ofTwoCardsThatContradictTheEarlierStandsAndBothScore() {
        var battle = played(
                card("deployment", 1, "corps:'I',", "type:'set-up-in',sector:'left'"),
                card("arrival", 2, "corps:'I',", "type:'arrive-late',turn:2"),
                card("arrival", 4, "corps:'I',", "type:'arrive-late',turn:5"));

        assertThat(Quoted.each(cards(battle, "red").get("played"), "idle")).containsExactly("false", "true", "true");
        assertThat(hexOf(battle.start().skipTo(2, "red", COMMAND), "blue", "red", "ney"))
                .isEqualTo(at(11, 30));
        assertThat(points(battle)).isEqualTo(7);
    }

    @Test
    void anIllegalChoiceIsRefusedWithTheRuleThatItBreaks() {
        var late = "type:'arrive-late',turn:2";
        var battle = holding(card("arrival", 2, "corps:'I',", late), card("arrival", 2, "", late));

        assertThat(battle.refusal("red", "{type:'play-cards',corps:{c1:'I'}}").code())
                .isEqualTo("card-wasted");
        assertThat(battle.refusal("red", "{type:'play-cards',corps:{c0:'II'}}").code())
                .isEqualTo("no-choice");
        assertThat(battle.refusal("red", "{type:'play-cards',units:{c1:'line'}}")
                        .code())
                .isEqualTo("no-choice");
        assertThat(battle.refusal("red", "{type:'play-cards',corps:{c1:'A'}}").code())
                .isEqualTo("no-such-target");
        assertThat(battle.refusal("red", "{type:'play-cards',discard:['c1'],corps:{c1:'II'}}")
                        .code())
                .isEqualTo("card-discarded");
    }

    @Test
    void enlistingTakesThePlayedCardsBackButDealsNoNewOnes() {
        var battle = standard(3);
        var before = battle.view("red");
        battle.send("red", PLAY);

        sendExample(battle, "red", "enlist");

        assertThat(battle.view("red").get("rules")).isEqualTo(before.get("rules"));
        assertThat(battle.view("red").get("sides")).isEqualTo(before.get("sides"));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anotherHandLooksTheSameToTheEnemy(int seed) {
        var twins = Stream.of("type:'reduce-unit'", "type:'reduce-corps'")
                .map(effect -> withDeck("hand:1,", card("strength", effect.length(), "", effect)))
                .map(json -> Quoted.object(json.replace("rules:{", "rules:{'hidden-forces':{},")))
                .map(json -> TestBattle.of(TestBattle.CLERK, json, new LoadedDice(seed, true)))
                .toList();

        assertThat(twins.get(0).view("blue")).isEqualTo(twins.get(1).view("blue"));
        assertThat(new Twins(twins.get(0), twins.get(1), new Seat("red"), new RandomPlayer(seed)).play(60))
                .isPositive();
    }

    static Stream<ObjectNode> bundled() {
        return Stream.of(
                TestBattle.bundled(new DeploymentCards(), "example"),
                TestBattle.bundled(new HiddenForces(), "weissach"));
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void theBundledDecksHaveThirtyCardsOfAllSixKinds(ObjectNode setup) {
        var battle = TestBattle.seeded(setup, 1).play();

        for (var side : battle.sides()) {
            assertThat(battle.settings(DeploymentCardsSettings.class).cardsOf(side.id()))
                    .hasSizeGreaterThanOrEqualTo(30)
                    .extracting(DeploymentCard::kind)
                    .contains(CardKind.values());
        }
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void anyHandPlayedInAnyLegalWayGivesABattleThatStarts(ObjectNode setup) {
        for (int seed = 0; seed < 5 * Integer.getInteger("games", 2); seed++) {
            var battle = TestBattle.seeded(setup, seed);
            var draws = new RandomPlayer(seed).draws;
            for (var side : battle.play().sides()) {
                var seat = side.id().value();
                var schema = battle.actions(seat, "play-cards").get(0).get("schema");
                var accepted = Stream.generate(() -> draws.from(schema).toString())
                        .limit(200)
                        .anyMatch(command -> Refusal.passes(() -> battle.send(seat, command)));
                assertThat(accepted).isTrue();
            }

            assertThat(battle.start().play().clock().inPlay()).isNotNull();
            assertThat(battle.play().sides())
                    .allSatisfy(side -> assertThat(MapSystems.openingLine(battle.play(), side.id()))
                            .isEmpty());
        }
    }
}
