package muster.infra.gazette;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.campaign.play.gazette.BattleReport;
import muster.infra.markdown.ReportText;

/**
 * The room that one gazette has for players' reports. One that doesn't fit gives way to a line that says so, since a
 * refusal would let one player take the gazette from everyone.
 */
final class ReportAllowance {
    private static final int MOST_CHARACTERS = 2_000_000;

    /** A piece is a line, or a part of one in a style of its own. It takes far more memory than its letters do. */
    private static final int MOST_PIECES = 40_000;

    private static final int MOST_PIECES_IN_ONE = 2_000;
    private static final String LEFT_OUT = "The gazette has no room for this report. Read it on the battle's page.";

    private long characters;
    private long pieces;

    BattleReport fit(BattleReport report) {
        int itsCharacters = report.text().length()
                + report.pictures().stream()
                        .mapToInt(photograph ->
                                requireNonNullElse(photograph.caption(), "").length())
                        .sum();
        long itsPieces = report.body().stream()
                .flatMap(block -> block.spans().stream())
                .mapToLong(span -> span.text().split("\n", -1).length)
                .sum();
        if (itsPieces > MOST_PIECES_IN_ONE
                || pieces + itsPieces > MOST_PIECES
                || characters + itsCharacters > MOST_CHARACTERS) {
            return new BattleReport(
                    report.seat(),
                    report.author(),
                    report.entry(),
                    report.title(),
                    "",
                    ReportText.read("*" + LEFT_OUT + "*"),
                    List.of(),
                    true);
        }
        characters += itsCharacters;
        pieces += itsPieces;
        return report;
    }
}
