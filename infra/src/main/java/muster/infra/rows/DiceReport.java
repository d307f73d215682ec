package muster.infra.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import muster.campaign.state.battles.BattleKey;
import muster.game.Better;
import muster.game.Die;
import muster.game.Roll;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.rows.DiceTotal;
import muster.wire.Reply;
import muster.wire.Tabular;
import org.jspecify.annotations.Nullable;

/** The dice that a seat may see, and what they come to. */
@Reply
public record DiceReport(
        @Doc("Oldest first. A battle's follow the entry that opened it.")
        List<DieRow> rows,

        @Doc(
                "Of the rows on all the pages that have a country, but for the draws of ids. A country's most rolled die comes first.")
        List<DiceTotal> totals,

        @Doc(RowPage.COUNT) int count,
        @Doc(RowPage.NEXT) @JsonInclude @Nullable Integer next)
        implements Tabular<DiceReport.DieRow> {

    @Doc("One die as it fell, in play that stands.")
    public record DieRow(
            @Doc("In a campaign's rows, its battles' included.") @Nullable
            Integer year,

            @Nullable String round,

            @Doc("The id of the campaign's battle in which it fell.") @Nullable
            BattleKey battle,

            @Doc("In a battle.") @Nullable Integer turn,
            @Doc("In its battle's own log, if it has one.") int entry,

            @Doc("The country or side that it was rolled for, if there is one.") @JsonInclude @Nullable
            Seat country,

            String purpose,
            Die die,
            int face,
            Roll.Source source,

            @Doc("Left out if neither is known to be, as in a shuffle or a house rule.") @Nullable
            Better better,

            @Doc("What it was rolled for. Empty before version 3 of the rules.")
            List<Subject> about) {}
}
