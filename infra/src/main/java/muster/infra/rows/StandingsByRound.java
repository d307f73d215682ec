package muster.infra.rows;

import muster.campaign.play.gazette.StandingRow;
import muster.campaign.play.gazette.StandingRows;
import muster.campaign.state.Campaign;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.infra.questions.Asker;
import org.jspecify.annotations.Nullable;

/** Reads a campaign's standings, as far as a seat may know them. */
public final class StandingsByRound {
    private StandingsByRound() {}

    public static RowPage<StandingRow> of(
            Asker<Campaign> asker, @Nullable Seat country, @Nullable Integer year, Paging paging) {
        Players.require(asker, country);
        StandingRows standings = new StandingRows(asker.game(), entry -> Entries.eyes(asker, entry));
        Entries.ofYear(asker, year, standings::read);
        return paging.page(Frozen.without(standings.rows(), row -> country != null && !country.equals(row.country())));
    }
}
