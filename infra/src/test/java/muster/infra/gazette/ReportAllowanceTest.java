package muster.infra.gazette;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import muster.campaign.play.gazette.BattleReport;
import muster.game.Seat;
import muster.infra.markdown.ReportText;
import org.junit.jupiter.api.Test;

class ReportAllowanceTest {
    private static long fitting(String text) {
        var report = new BattleReport(new Seat("rome"), "Rome", 1, null, text, ReportText.read(text), List.of(), null);
        var allowance = new ReportAllowance();
        return Stream.generate(() -> allowance.fit(report))
                .limit(1_000)
                .filter(report::equals)
                .count();
    }

    @Test
    void aGazetteHoldsAHundredOfTheLongestReportsAndFewerThatAreAllShortLines() {
        assertThat(fitting("a".repeat(20_000))).isEqualTo(100);
        assertThat(fitting("a\n".repeat(2_000))).isEqualTo(20);
        assertThat(fitting("a\n".repeat(2_001))).isZero();
        assertThat(fitting("We **held** the ford for an hour.\n\n".repeat(10))).isEqualTo(1_000);
    }
}
