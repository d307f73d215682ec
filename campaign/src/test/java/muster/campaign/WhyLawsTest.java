package muster.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import muster.campaign.play.Campaigns;
import muster.campaign.rules.yearlymuster.Pools;
import muster.campaign.state.Campaign;
import muster.campaign.state.queries.Subjects;
import muster.game.Addressed;
import muster.game.Audience;
import muster.game.Entry;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;
import muster.game.why.Explainable;
import muster.game.why.Explainer;
import muster.game.why.Explanation;
import muster.game.why.Shown;
import muster.game.why.Tally;
import muster.game.why.WhyQuestion;
import muster.testing.CampaignFigures;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.testing.TestWhy;
import muster.testing.Twins;
import muster.testing.Vintage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An explanation ends in the view's own value, and tells no secret. {@code -Dgames=N} deepens it. */
class WhyLawsTest {
    private static final int GAMES = Integer.getInteger("games", 2);

    static IntStream seeds() {
        return IntStream.range(0, 2 * GAMES);
    }

    private static List<Explanation> check(TestCampaign war, TestWhy<Campaign> why, int seed) {
        var random = new Random(seed);
        return IntStream.concat(IntStream.of(war.head()), random.ints(2, 1, war.head() + 1))
                .boxed()
                .flatMap(at -> war.game.seats().stream().flatMap(seat -> why.check(seat, at).stream()))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyFigureOfEverySeatAddsUpToItsView(int seed) {
        var war = RandomWars.played(seed, Vintage.of(seed), 30 * Math.min(GAMES, 4));
        var why = CampaignFigures.why(war);

        var answers = check(war, why, seed);

        assertThat(answers).hasSizeGreaterThan(100);
        // The view lacks some, such as an army's march.
        var random = new Random(seed);
        for (var answer : answers) {
            if (answer.at() == war.head() && random.nextInt(20) == 0) {
                var seat = new Seat("rome");
                Refusal.passes(() -> why.ask(seat, TestWhy.about(answer.figure(), answer.of()), answer.at())
                        .figures()
                        .forEach(figure -> assertThatCode(
                                        () -> why.ask(seat, TestWhy.about(figure, answer.of()), answer.at()))
                                .doesNotThrowAnyException()));
            }
        }
    }

    private static Entry with(Entry entry, UnaryOperator<List<Addressed>> change) {
        return new Entry(
                entry.n(),
                entry.time(),
                entry.seat(),
                entry.by(),
                entry.rules(),
                entry.when(),
                change.apply(entry.events()),
                entry.rolls(),
                null,
                null);
    }

    @Test
    void theLawFailsIfAnEventThatMovesAFigureIsNotTold() {
        var war = TestCampaign.small("").amend("{type:'set-pool',country:'rome',pool:7}");
        var rome = new Seat("rome");
        assertThat(CampaignFigures.why(war).check(rome, war.head())).isNotEmpty();

        var hiding = CampaignFigures.why(war)
                .planting(entry -> with(
                        entry,
                        events -> Frozen.change(
                                events,
                                told -> told.event() instanceof Pools.PoolAmended,
                                told -> new Addressed(told.event(), Audience.NOBODY, null))));

        assertThatThrownBy(() -> hiding.check(rome, war.head()))
                .hasMessageContaining("a remainder in")
                .hasMessageContaining("pool");
    }

    @Test
    void theLawFailsIfAFigureIsReadWithEyesThatSeeTooMuch() {
        var war = TestCampaign.small("fog:true").amend("{type:'set-prestige',country:'rome',prestige:7}");
        var gauls = new Seat("gauls");
        assertThat(CampaignFigures.why(war).check(gauls, war.head())).isNotEmpty();
        var prying = new Explainer<Campaign>() {
            @Override
            protected Kind<Campaign> kind() {
                return Campaigns.KIND;
            }

            @Override
            protected List<Explainable<Campaign>> figures(Campaign play, Sight sight, WhyQuestion question) {
                return List.of(Tally.of(
                        "prestige",
                        (campaign, eyes) -> Subjects.country(campaign, question.of())
                                .map(country -> Shown.of(country.prestige()))));
            }
        };

        var why = new TestWhy<>(
                war.game,
                prying,
                view -> Map.of(
                        TestWhy.question("prestige", "country:rome"),
                        Quoted.byId(view.get("countries"), "rome").get("prestige")));

        assertThatThrownBy(() -> why.check(gauls, war.head())).hasMessageContaining("the view's value");
    }

    static IntStream twins() {
        return IntStream.range(0, 2 * GAMES)
                .filter(seed -> RandomWars.setup(seed).has("fog"));
    }

    @ParameterizedTest
    @MethodSource("twins")
    void twinsThatDifferInOneCountrysSecretsAreExplainedAlike(int seed) {
        var one = TestCampaign.of(RandomWars.setup(seed).put("umpire", "full"), seed, true);
        var other = one.fork();
        one.amend("{type:'set-prestige',country:'rome',prestige:1}");
        other.amend("{type:'set-prestige',country:'rome',prestige:8}");

        int apart = new Twins(
                        one,
                        other,
                        new Seat("rome"),
                        CampaignLawsTest.player(seed)
                                .weighing("submit-orders", 2)
                                .weighing("amend", 0)
                                .weighing("end-game", 0))
                .alsoSeeing((table, seat) ->
                        CampaignFigures.why((TestCampaign) table).look(seat, 4))
                .play(30);

        assertThat(apart).as("commands compared while the secrets differed").isPositive();
    }
}
