package muster.infra.feed;

import static org.assertj.core.api.Assertions.assertThat;

import muster.infra.games.GameRef;
import muster.testing.LocalServer;
import muster.testing.OneYear;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

class FeedTest {
    @Test
    void aYearEndsWithItsResultAndTheWinner() {
        try (var server = LocalServer.fresh()) {
            for (var fog : new boolean[] {false, true}) {
                var war = OneYear.play(server.seeded(1)
                        .create(GameRef.CAMPAIGNS, TestCampaign.namedSetup(OneYear.FIELDS + ",fog:" + fog)));
                var feed = new GameFeed(server.services.store);
                var page = feed.after(war.ref(), null, 100);
                assertThat(page.items())
                        .extracting(item -> item.type().name())
                        .containsSubsequence("ROUND", "RESULT", "YEAR", "END");
                assertThat(feed.end(war.ref())).isEqualTo(page.next());
            }
        }
    }
}
