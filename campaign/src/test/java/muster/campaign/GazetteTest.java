package muster.campaign;

import static muster.testing.TestCampaign.march;
import static muster.testing.TestCampaign.sacking;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.campaign.play.gazette.Gazette;
import muster.campaign.state.events.Story;
import muster.game.Seat;
import muster.game.Sight;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.testing.TestGazette;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GazetteTest {
    private static TestCampaign italy(String fields) {
        return TestCampaign.of(TestCampaign.namedSetup(fields), 1, false);
    }

    private static Gazette read(TestCampaign war, String seat, int year, String round) {
        return TestGazette.of(war, war.game.sight(new Seat(seat)), year, round);
    }

    private static List<String> sentences(Gazette gazette) {
        return gazette.sections().stream()
                .flatMap(section -> Stream.concat(
                        section.battles().stream().map(Gazette.GazetteBattle::text),
                        section.stories().stream().map(Gazette.GazetteStory::text)))
                .toList();
    }

    /** The Gauls come down on Capua, whose army has gone to Cannae. */
    private static TestCampaign assault(String fields, boolean sack) {
        var order = march("1-milan", "po", "capua");
        return italy(fields).put("1-capua", "cannae").round("gauls", sack ? sacking(order) : order);
    }

    @Test
    void furtherBattlesThatAreStillToBeFoughtAreToldInBrief() {
        var war = italy("")
                .put("1-milan", "po")
                .put("1-capua", "cannae")
                .put("1-carthago", "zama")
                .round("rome", march("1-roma", "po") + "," + march("1-capua", "zama"));

        assertThat(read(war, "gauls", 1, null).sections().get(0).paragraphs().get(0))
                .isEqualTo(
                        "Rome attacked Gauls at Po. The battle is still to be fought. Rome had yet to fight Carthage at Zama.");
    }

    @Test
    void aCityThatIsStormedIsToldOnceWithItsBattle() {
        var war = assault("name:'Italy',firstYear:-218", false);
        assertThat(sentences(read(war, "carthage", 1, null)))
                .containsExactly("Gauls attacked Rome at Capua. The battle is still to be fought.");

        var spring = read(war.settle("capua", "gauls", "gauls:1,rome:3"), "carthage", 1, "spring");

        assertThat(sentences(spring))
                .containsExactly("Gauls stormed Capua and took it from Rome, losing 1 element to the enemy's 3.");
        assertThat(spring.period()).isEqualTo("Spring 218 BC");
        assertThat(spring.headline()).isEqualTo("Gauls stormed Capua and took it from Rome");
        assertThat(spring.lead()).startsWith("One battle was fought and one city changed hands. Gauls took the lead");
        assertThat(spring.complete()).isTrue();
        assertThat(spring.standings())
                .extracting(row -> row.name() + " " + row.rankBefore() + ">" + row.rank() + " " + row.cities() + " "
                        + row.citiesChange())
                .containsExactly("Gauls 3>1 2 1", "Carthage 1>2 2 0", "Rome 1>3 1 -1");
        assertThat(read(war, "carthage", 1, "summer").standings()).allMatch(row -> row.scoreChange() == 0);
        assertThat(read(war, "carthage", 1, "summer").headline()).isEqualTo("Nothing to report yet");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            gauls | gauls:1,rome:6 | Gauls routed Rome at Capua, losing 1 element to the enemy's 6.
            gauls | gauls:2,rome:4 | Gauls defeated Rome at Capua, losing 2 elements to the enemy's 4.
            rome  | gauls:3,rome:0 | Rome threw back Gauls at Capua, destroying 3 elements without loss.
            rome  | gauls:3,rome:4 | Rome won a costly victory over Gauls at Capua, losing 4 elements to the enemy's 3.
                  | gauls:2,rome:2 | Gauls and Rome fought to a draw at Capua, losing 2 elements each.
            """)
    void aBattleIsToldByHowItWent(String winner, String losses, String sentence) {
        var war = italy("").round("gauls", march("1-milan", "po", "capua")).settle("capua", winner, losses);

        assertThat(sentences(read(war, "spectator", 1, "spring"))).first().isEqualTo(sentence);
    }

    @Test
    void underFogASackIsKnownToThoseThereAndToAllOnceTheYearEnds() {
        var war = assault("fog:true", true).settle("capua", "gauls", "gauls:0,rome:3");

        assertThat(read(war, "rome", 1, null).headline()).isEqualTo("Gauls stormed and sacked Capua, held by Rome");
        var outsider = read(war, "carthage", 1, null);
        assertThat(outsider.sections()).isEmpty();
        assertThat(outsider.fogged()).isTrue();
        assertThat(outsider.lead()).isEqualTo("As far as is known, Rome and Carthage shared the lead with 6 points.");
        assertThat(outsider.standings()).allMatch(row -> row.scoreChange() == 0);

        var afterwards = read(war.holdUntil(2), "carthage", 1, null);

        assertThat(afterwards.fogged()).isFalse();
        assertThat(afterwards.lead()).doesNotContain("As far as");
        assertThat(afterwards.sections())
                .isEqualTo(read(war, "umpire", 1, null).sections())
                .isNotEmpty();
        assertThat(afterwards.standings()).anyMatch(row -> row.name().equals("Gauls") && row.scoreChange() > 0);
    }

    @Test
    void voidedPlayIsLeftOutAndACorrectedResultIsToldAsCorrected() {
        var war = italy("").round("gauls", march("1-milan", "po", "capua")).settle("capua", "rome", "gauls:3,rome:0");
        int settled = war.game.head();
        war.send("rome", "{type:'offer-alliance',to:'carthage'}");
        war.send("carthage", "{type:'offer-alliance',to:'rome'}");
        assertThat(sentences(read(war.round(), "gauls", 1, "autumn")))
                .containsExactly("Rome and Carthage became allies.");

        war.send("umpire", "{type:'rewind',to:" + settled + ",reason:'A slip'}");
        var battle = war.play().battles().since(1).findFirst().orElseThrow().key();
        war.send(
                "umpire",
                "{type:'correct-result',battle:'" + battle
                        + "',winner:'rome',losses:{gauls:2,rome:0},reason:'Miscounted'}");

        var year = read(war, "gauls", 1, null);
        assertThat(year.rounds()).hasSize(2);
        assertThat(sentences(year))
                .hasSize(2)
                .first()
                .isEqualTo("Rome threw back Gauls at Capua, destroying 2 elements without loss.");
    }

    @Test
    void storiesOfOneKindAreToldInOneSentence() {
        var war =
                italy("rules:{claiming:true}").round("rome", march("1-roma", "po") + "," + march("1-capua", "cannae"));

        assertThat(sentences(read(war, "gauls", 1, null))).containsExactly("Rome claimed Po and Cannae.");
    }

    @Test
    void aYearTellsEachRoundsChiefBattleInFullAndTheOthersInBrief() {
        var war = italy(
                        "countries:[{id:'rome',name:'Rome',capital:'roma'},{id:'carthage',name:'Carthage',capital:'carthago'},{id:'gauls',name:'The Gauls',capital:'milan'}]")
                .put("1-capua", "zama")
                .put("1-roma", "zama")
                .put("1-utica", "cannae")
                .round(
                        "gauls",
                        march("1-milan", "po", "roma"),
                        "carthage",
                        march("1-utica", "capua") + "," + march("1-carthago", "zama"))
                .settle("roma", "rome", "gauls:2,rome:1")
                .settle("capua", "carthage", "carthage:0,rome:1")
                .settle("zama", "rome", "carthage:7,rome:5");

        assertThat(read(war, "rome", 1, null).sections().get(0).paragraphs())
                .first()
                .isEqualTo(
                        "Rome threw back Carthage at Zama, losing 5 elements to the enemy's 7. Carthage took Capua from Rome. Rome held Roma against the Gauls.");
    }

    /** What a seat's log doesn't tell it, its gazette doesn't either. The oracle is the log as the seat is shown it. */
    private static int requireNoMoreThanTheLog(TestCampaign war, Seat seat, Sight sight) {
        var gazette = TestGazette.of(war, sight, war.play().year(), null);
        // A rewind into a year that had opened leaves its earlier entries open.
        var secrets = war.game.game().desk().secrets();
        var seen = Stream.concat(
                        war.game.log(seat, 0).stream(),
                        war.game.log(Seat.UMPIRE, 0).stream()
                                .filter(entry -> secrets.opened(entry.get("n").asInt())))
                .flatMap(entry -> entry.get("events").valueStream())
                .toList();
        BiPredicate<String, String> told = (type, what) -> seen.stream()
                .anyMatch(event -> event.get("type").asText().matches(type)
                        && event.toString().contains(what));
        for (var section : gazette.sections()) {
            for (var battle : section.battles()) {
                assertThat(told.test("(Battle|Challenge)Opened", battle.id().within("war") + '"'))
                        .as("%s knows of %s", seat, battle)
                        .isTrue();
            }
            for (var story : section.stories()) {
                story.places()
                        .forEach(place -> assertThat(told.test(
                                        "City(Captured|Sacked)|PlaceClaimed|FleetsFought|Siege.*", place.value()))
                                .as("%s knows of %s", seat, story)
                                .isTrue());
                assertThat(!story.text().contains(" lost the ") || told.test("(Army|Fleet)Lost", ""))
                        .as("%s knows of %s", seat, story)
                        .isTrue();
            }
        }
        var view = war.game.knowledge(seat);
        for (var row : gazette.standings()) {
            assertThat(row.score())
                    .isEqualTo(Quoted.byId(view.get("countries"), row.country().value())
                            .get("score")
                            .asInt());
        }
        return gazette.sections()
                        .equals(read(war, "umpire", war.play().year(), null).sections())
                ? 0
                : 1;
    }

    private static int playUnderFog(int games, UnaryOperator<Sight> eyes) {
        var hidden = new AtomicInteger();
        for (int seed = 0; seed < games; seed++) {
            var war = TestCampaign.of(
                    TestCampaign.smallSetup("fog:true,rules:{battles:'dice',storms:true,stormOn:4}"), seed, false);
            CampaignLawsTest.player(seed)
                    .weighing("amend", 0)
                    .weighing("propose", 0)
                    .weighing("end-game", 0)
                    .weighing("correct-result", 0)
                    .play(war, 70, () -> {
                        if (!war.play().season().hasOpened(war.play().year())) {
                            Stream.of("rome", "carthage", "gauls", "spectator")
                                    .map(Seat::new)
                                    .forEach(seat -> hidden.addAndGet(
                                            requireNoMoreThanTheLog(war, seat, eyes.apply(war.game.sight(seat)))));
                        }
                    });
        }
        return hidden.get();
    }

    @Test
    void underFogNoGazetteTellsASeatWhatItsLogDoesNot() {
        assertThat(playUnderFog(Integer.getInteger("games", 1), sight -> sight))
                .as("gazettes that lacked something")
                .isGreaterThan(20);
    }

    @Test
    void thatCheckCatchesAGazetteThatSeesEverything() {
        assertThatThrownBy(() -> playUnderFog(3, Sight::seeingAll)).isInstanceOf(AssertionError.class);
    }

    private static List<String> paragraphs(TestCampaign war, String round) {
        return read(war, "umpire", 1, round).sections().stream()
                .flatMap(section -> section.paragraphs().stream())
                .toList();
    }

    @Test
    void theLastWordOnACityIsWhoHoldsIt() {
        var war = italy("systems:{challenges:{mustAccept:true,perRound:6}}");
        for (int i = 0; i < 11; i++) {
            var side = (i % 2 == 0 ? "carthage rome" : "rome carthage").split(" ");
            war.send(side[0], "{type:'challenge',opponent:'" + side[1] + "',place:'roma'}");
            var open = war.play()
                    .battles()
                    .since(1)
                    .filter(battle -> !battle.settled())
                    .findFirst()
                    .orElseThrow();
            war.send(
                    war.gameOf(open.key()),
                    "umpire",
                    "{type:'report-result',winner:'" + side[0] + "',losses:{rome:0}}");
        }

        assertThat(paragraphs(war, "spring"))
                .last()
                .asString()
                .endsWith("Rome took Roma from Carthage. Carthage took Roma from Rome.");
        assertThat(read(war, "rome", 1, null).lead())
                .startsWith("In all, 11 battles were fought and one city changed hands.");
    }

    @Test
    void aSiegeIsToldARoundAtATime() {
        var war = italy("systems:{sieges:{}}").put("1-capua", "zama");
        war.rolls(1);
        war.round("gauls", march("1-milan", "po", "capua")).rolls(1);
        war.round().rolls(6);
        war.round();

        assertThat(paragraphs(war, null))
                .containsExactly(
                        "Gauls laid siege to Capua.",
                        "Capua held out against Gauls.",
                        "Capua fell after a siege. Gauls took Capua from Rome.");
    }

    @Test
    void anArmyRaisedDuringTheYearHasItsArticleToo() {
        var war = italy("").amend("{type:'raise-army',country:'rome',place:'capua'}");
        var army = war.play().forces().armies().stream()
                .filter(each -> each.name().startsWith("New"))
                .findFirst()
                .orElseThrow();

        assertThat(Story.ofLoss(war.play(), army.country(), army.id(), "at sea").map(Story::subject))
                .contains("the new army of Capua");
    }

    @Test
    void aNeutralsEndIsNoHeadline() {
        var war = italy(
                        "countries:[{id:'rome',name:'Rome',capital:'roma'},{id:'carthage',name:'Carthage',capital:'carthago'},{id:'gauls',name:'Gauls',neutral:true}]")
                .round("rome", march("1-roma", "po", "milan"))
                .settle("milan", "rome", "gauls:3,rome:0")
                .holdUntil(2);

        assertThat(read(war, "rome", 1, null).headline()).isEqualTo("Rome stormed Milan and took it from Gauls");
        assertThat(paragraphs(war, "autumn")).containsExactly("Gauls held no city at the year's end.");
    }

    @Test
    void aTeamsVictoryIsTheHeadlineAndTheLastWord() {
        var war = italy(
                        "years:1,countries:[{id:'rome',capital:'roma',team:'North'},{id:'carthage',capital:'carthago'},{id:'gauls',capital:'milan',team:'North'}]")
                .round()
                .round();
        war.send("umpire", "{type:'set-bot',country:'gauls',bot:true}");
        war.send("umpire", "{type:'set-bot',country:'gauls',bot:false}");
        war.send("gauls", "{type:'submit-orders',orders:[]}");
        war.round();

        assertThat(read(war, "rome", 1, null).headline()).isEqualTo("North won the campaign");
        assertThat(paragraphs(war, null)).hasSizeGreaterThan(1).last().isEqualTo("North won the campaign.");
    }
}
