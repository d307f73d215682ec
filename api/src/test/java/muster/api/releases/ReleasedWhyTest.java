package muster.api.releases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import muster.campaign.play.Campaigns;
import muster.campaign.state.Campaign;
import muster.campaign.state.forces.ForceId;
import muster.game.Subject;
import muster.game.why.Tally;
import muster.game.why.WhyQuestion;
import muster.infra.archive.ArchiveLogs;
import muster.infra.games.GameRef;
import muster.infra.questions.Asker;
import muster.infra.questions.Why;
import muster.testing.CampaignFigures;
import muster.testing.GivenOrder;
import muster.testing.Soak;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The released campaigns can say why, though their logs store no reason for a short march. */
class ReleasedWhyTest {
    @TempDir
    Path temp;

    @Test
    void everyFigureEndsInItsViewAndEveryShortMarchHasACause() throws IOException {
        int shortMarches = 0;
        for (var release : Release.all()) {
            for (var name : release.games()
                    .propertyStream()
                    .map(Map.Entry::getKey)
                    .filter(name -> Soak.ON || !name.endsWith("-finished"))
                    .toList()) {
                try (var logs =
                        ArchiveLogs.open(Files.writeString(temp.resolve("game.jsonl"), release.archive(name)))) {
                    if (logs.root().hasBattles()) {
                        figuresEndInTheView(Asker.holding(logs, logs.root().campaign(), null), name);
                        shortMarches += shortMarchesHaveACause(
                                Asker.holding(logs, logs.root().campaign(), null), name);
                    }
                }
            }
        }
        System.out.println("SHORT " + shortMarches);
        assertThat(shortMarches).isPositive();
    }

    private static void figuresEndInTheView(Asker<Campaign> asker, String name) {
        var view =
                GameRef.CAMPAIGNS.wire().show(Campaigns.KIND.view(asker.game().play(), asker.sight()), "");
        var figures = List.copyOf(CampaignFigures.of(view).entrySet());
        for (int i = 0; i < figures.size(); i += Soak.ON ? 1 : 1 + figures.size() / 12) {
            var steps = Why.ask(asker, figures.get(i).getKey(), null).rows();
            assertThat(steps.get(steps.size() - 1).value().text())
                    .as("%s in %s", figures.get(i), name)
                    .isEqualTo(figures.get(i).getValue().asText());
            assertThat(steps).as(name).noneMatch(step -> step.text().startsWith(Tally.UNSEEN));
        }
    }

    private static int shortMarchesHaveACause(Asker<Campaign> asker, String name) {
        var questions = new ArrayList<Map.Entry<ForceId, Integer>>();
        asker.logs().between(asker.ref(), 0, asker.game().head(), written -> {
            GivenOrder.in(written).stream()
                    .filter(GivenOrder::endedShort)
                    .forEach(given ->
                            questions.add(Map.entry(given.order().forces().get(0), given.entry())));
            return true;
        });
        for (var asked : questions) {
            var question = WhyQuestion.of("position", Subject.of(Subject.Type.FORCE, asked.getKey()));
            assertThat(Why.ask(asker, question, asked.getValue()).rows())
                    .as("%s in %s", asked, name)
                    .anyMatch(step -> GivenOrder.givesACause(step.text()));
        }
        return questions.size();
    }
}
