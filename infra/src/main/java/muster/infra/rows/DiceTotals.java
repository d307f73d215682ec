package muster.infra.rows;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.campaign.state.Campaign;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.rows.DiceTally;
import muster.infra.questions.Asker;
import muster.infra.rows.DiceReport.DieRow;
import org.jspecify.annotations.Nullable;

/** Adds up a seat's {@link DiceRows}, and keeps one page of them. */
public final class DiceTotals {
    private final @Nullable Seat country;
    private final Paging paging;
    private final DiceTally tally = new DiceTally();
    private final List<DieRow> rows = new ArrayList<>();
    private int count;

    private DiceTotals(@Nullable Seat country, Paging paging) {
        this.country = country;
        this.paging = paging;
    }

    public static DiceReport ofBattle(Asker<Battle> asker, @Nullable Seat side, Paging paging) {
        Players.require(asker, side);
        DiceTotals totals = new DiceTotals(side, paging);
        new DiceRows(totals::add).readBattle(asker, null);
        return totals.report(asker);
    }

    /** With its battles' dice. */
    public static DiceReport ofCampaign(
            Asker<Campaign> asker,
            EarlierYears earlier,
            @Nullable Seat country,
            @Nullable Integer year,
            Paging paging) {
        Players.require(asker, country);
        DiceTotals totals = new DiceTotals(country, paging);
        if (year == null) {
            earlier.read(
                    asker,
                    DieRow.class,
                    (period, reader) -> new DiceRows(reader).readCampaign(asker, period),
                    totals::add);
        } else {
            new DiceRows(row -> {
                        if (year.equals(row.year())) {
                            totals.add(row);
                        }
                    })
                    .readYear(asker, year);
        }
        return totals.report(asker);
    }

    /** Everyone's are added up, since a verdict must know among how many someone had to be the unluckiest. */
    private void add(DieRow row) {
        Seat whose = row.country();
        if (whose != null) {
            tally.add(whose, row.die(), row.face(), row.better());
        }
        if ((country == null || country.equals(whose)) && paging.has(count++)) {
            rows.add(row);
        }
    }

    private <P> DiceReport report(Asker<P> asker) {
        return new DiceReport(
                rows,
                tally.totals(
                        country, Referee.names(asker.ref().kind(), asker.game().play())),
                count,
                paging.next(count));
    }
}
