package muster.campaign.play.rows;

import com.fasterxml.jackson.annotation.JsonInclude;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("A country's view showed an army or a fleet in one place, at every entry from `from` to `until`.")
public record ForceSighting(
        @Doc("The one that saw it.") Seat country,
        ForceId force,
        PlaceId place,
        int from,

        @Doc("Null while the view still shows it.") @JsonInclude @Nullable
        Integer until,

        @Doc("The force's, at `from`.") String name,
        Seat owner,
        @Doc("A row never runs on into another year.") int year,
        @Doc("The round of the view at `from`.") String fromRound,
        @JsonInclude @Nullable String untilRound,
        @Doc("Whether it was seen only in voided play.") boolean voided) {}
