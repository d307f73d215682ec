package muster.infra.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muster.campaign.play.gazette.StandingRow;
import muster.campaign.play.gazette.StandingRows;
import muster.campaign.state.Campaign;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.infra.logs.Period;
import muster.infra.questions.Asker;
import org.jspecify.annotations.Nullable;

/** Reads a campaign's standings, as far as a seat may know them. */
public final class StandingsByRound {
    private StandingsByRound() {}

    public static RowPage<StandingRow> of(
            Asker<Campaign> asker,
            EarlierYears earlier,
            @Nullable Seat country,
            @Nullable Integer year,
            Paging paging) {
        Players.require(asker, country);
        List<StandingRow> rows = new ArrayList<>();
        if (year == null) {
            earlier.read(asker, StandingRow.class, (period, reader) -> read(asker, period, reader), rows::add);
        } else {
            read(asker, asker.periods().get(year, null), rows::add);
        }
        return paging.page(Frozen.without(rows, row -> country != null && !country.equals(row.country())));
    }

    private static void read(Asker<Campaign> asker, Period period, Consumer<StandingRow> reader) {
        StandingRows standings = new StandingRows(asker.game(), entry -> Entries.eyes(asker, entry));
        Entries.read(asker, period, standings::read);
        standings.rows().forEach(reader);
    }
}
