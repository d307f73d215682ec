package muster.infra.rows;

import muster.battle.Battle;
import muster.battle.sightings.UnitSighting;
import muster.battle.sightings.UnitSightings;
import muster.campaign.play.rows.ForceSighting;
import muster.campaign.play.rows.ForceSightings;
import muster.campaign.state.Campaign;
import muster.game.rows.SightingFilter;
import muster.infra.questions.Asker;
import org.jspecify.annotations.Nullable;

/** Reads who could see what where, as far as a seat may know. */
public final class SightingRows {
    private SightingRows() {}

    public static RowPage<ForceSighting> ofCampaign(
            Asker<Campaign> asker, SightingFilter filter, @Nullable Integer year, Paging paging) {
        Players.require(asker, filter.country());
        ForceSightings sightings = new ForceSightings(asker.ref().kind(), asker.game(), filter, year);
        // A year may also have been played, and voided, outside its present entries.
        Entries.ofYear(
                asker,
                filter.voided() ? null : year,
                written -> sightings.read(
                        written, Entries.eyes(asker, written.entry().n())));
        return paging.page(sightings.rows());
    }

    public static RowPage<UnitSighting> ofBattle(Asker<Battle> asker, SightingFilter filter, Paging paging) {
        Players.require(asker, filter.country());
        UnitSightings sightings = new UnitSightings(asker.game(), filter);
        Entries.all(
                asker,
                written -> sightings.read(
                        written, Entries.eyes(asker, written.entry().n())));
        return paging.page(sightings.rows());
    }
}
