package muster.campaign;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.campaign.rules.sieges.Sieges;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.hooks.Figure;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Figures;
import muster.game.Seat;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

class FiguresTest {

    private static final Seat ROME = new Seat("rome");
    private static final PlaceId CAPUA = new PlaceId("capua");

    private static List<String> steps(TestCampaign war, Figure figure, Figure.Subject of) {
        return figure.working(war.play(), of).steps().stream()
                .map(step -> step.name() + ": " + step.value())
                .toList();
    }

    private static TestCampaign withGarrison(String formula) {
        return TestCampaign.small("rules:{garrison:3},systems:{'house-rules':{formulas:{garrison:'" + formula + "'}}}");
    }

    @Test
    void aScoreIsPrestigeAndThenCitiesAndThenThoseOfTributaries() {
        var war =
                TestCampaign.small("rules:{cityScore:5},systems:{tributaries:{cityScore:2}},start:{prestige:{rome:7}}");
        war.send(
                "umpire",
                "{type:'amend',reason:'A test',change:{type:'set-overlord',country:'gauls',overlord:'rome'}}");

        assertThat(steps(war, Figures.SCORE, Figure.Subject.of(ROME)))
                .containsExactly(
                        "Its score starts from its prestige: 7",
                        "2 cities at 5 each give 10: 17",
                        "Gauls is its tributary, and its 1 city gives 2: 19");
    }

    @Test
    void aSystemThatChangesNothingAddsNoStep() {
        assertThat(steps(withGarrison("value"), Figures.GARRISON, Figure.Subject.of(ROME, CAPUA)))
                .containsExactly("A city's garrison: 3");
    }

    @Test
    void aBoundIsAStepOfItsOwn() {
        assertThat(steps(withGarrison("value - 5"), Figures.GARRISON, Figure.Subject.of(ROME, CAPUA)))
                .containsExactly(
                        "A city's garrison: 3",
                        "By the house rules' formula \"value - 5\", where value is 3: -2",
                        "The least that it can be: 0");
        assertThat(steps(withGarrison("5000"), Figures.GARRISON, Figure.Subject.of(ROME, CAPUA)))
                .endsWith("By the house rules' formula \"5000\": 5000", "The most that it can be: 1000");
    }

    @Test
    void aSystemsOwnFigureIsWorkedOutFromItsSubjectAlone() {
        var war = TestCampaign.small("systems:{sieges:{}}").round("gauls", march("1-milan", "po", "capua"));
        war.rolls(1);
        war.send("rome", "{type:'stand-siege',place:'capua'}");

        assertThat(steps(war, new Sieges().figures().get(0), Figure.Subject.of(new Seat("gauls"), CAPUA)))
                .containsExactly(
                        "What a d6 must reach against the walls: 5",
                        "With an army inside: 6",
                        "1 earlier roll takes off 1: 5");
        assertThat(steps(war, Figures.MARCH_ROADS, new Figure.Subject(ROME, CAPUA, new ForceId("army-1-capua"), null)))
                .containsExactly("The roads that an army may march in a round: 2", "Shut in by a siege: 0");
    }
}
