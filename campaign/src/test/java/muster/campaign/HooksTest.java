package muster.campaign;

import static muster.testing.Quoted.each;
import static muster.testing.Quoted.json;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

/** Steps, questions and figures, through {@code Omens}. */
class HooksTest {
    private static TestCampaign asked(String fields) {
        return TestCampaign.small("systems:{omens:{}}" + fields)
                .round(
                        "gauls",
                        march("1-milan", "po", "capua"),
                        "rome",
                        "{type:'march',army:'army-1-capua',route:['cannae']}");
    }

    @Test
    void aStepThatRollsAtTheNewYearDoesSoInAnEntryOfItsOwnAndItsFigureIsUsed() {
        var war = TestCampaign.small("systems:{omens:{}}");
        int omen = war.view("rome").at("/systems/omens/omen").asInt();

        assertThat(war.game.entries)
                .map(written -> written.entry().rolls().size())
                .containsExactly(0, 1);
        assertThat(war.place("capua").get("garrison").asInt())
                .isEqualTo(4 + omen)
                .isGreaterThan(4);
        assertThat(TestCampaign.small("").head()).as("with no such system").isOne();
    }

    @Test
    void playStopsAtAQuestionAndGoesOnFromThereWithTheAnswer() {
        var war = asked("");
        assertThat(war.view("rome").get("questions"))
                .isEqualTo(json("[{country:'gauls',what:'say whether it dares'}]"));
        assertThat(war.view("rome").get("waitingFor")).isEqualTo(json("['gauls']"));
        assertThat(war.view("rome").get("stage").asText()).isEqualTo("battles");
        assertThat(war.actions("gauls", "dare"))
                .map(action -> action.get("system").asText())
                .containsExactly("omens");
        var other = war.fork();

        war.send("gauls", "{type:'dare',dares:true}");
        other.send("gauls", "{type:'dare',dares:false}");

        assertThat(each(war.view("rome").get("battles"), "place")).containsExactly("capua");
        assertThat(other.view("rome").get("round").asText()).isEqualTo("summer");
    }

    @Test
    void aQuestionRunsOnItsOwnTermTakesItsDefaultAndIsNoMiss() {
        var war = asked(",deadlines:{orders:'P7D',questions:'PT6H'}")
                .after(Duration.ofHours(6).minusSeconds(1));
        assertThat(war.view("rome").get("battles")).isEmpty();

        war.after(Duration.ofSeconds(1));

        assertThat(war.view("rome").get("battles")).hasSize(1);
        assertThat(war.country("gauls").get("missedDeadlines").asInt()).isZero();
        assertThat(asked(",deadlines:{orders:'P7D'}")
                        .after(Duration.ofDays(7))
                        .view("rome")
                        .get("battles"))
                .as("on the term for orders")
                .hasSize(1);
    }

    @Test
    void aBotAndAForcedDeadlineTakeTheDefault() {
        for (var command : List.of("{type:'force-deadline'}", "{type:'set-bot',country:'gauls',bot:true}")) {
            var war = asked("");
            war.send("umpire", command);
            assertThat(war.view("rome").get("battles")).as(command).hasSize(1);
        }
    }

    @Test
    void underFogOnlyTheCountryAskedAndTheUmpireKnowOfAQuestion() {
        var war = asked(",fog:true");

        assertThat(List.of("gauls", "umpire"))
                .allMatch(seat -> war.view(seat).get("questions").size() == 1);
        assertThat(List.of("rome", "spectator"))
                .allMatch(seat -> war.view(seat).get("questions").isEmpty()
                        && war.view(seat).get("waitingFor").isEmpty());
    }

    @Test
    void aCommandOfASystemThatIsNotInUseIsRefused() {
        assertThat(TestCampaign.small("")
                        .refusal("rome", "{type:'dare',dares:true}")
                        .code())
                .isEqualTo("system-not-in-use");
    }
}
