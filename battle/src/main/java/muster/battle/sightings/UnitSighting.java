package muster.battle.sightings;

import com.fasterxml.jackson.annotation.JsonInclude;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("A side's view showed a unit or a marker in one place, at every entry from `from` to `until`.")
public record UnitSighting(
        @Doc("The side or ally that saw it.") Seat country,

        @Doc("The unit. For a marker it is null, unless you may know which unit lay under it.") @JsonInclude @Nullable
        UnitId force,

        @Doc("A zone as the owner faces, a hex such as `0507`, or `off-table`.")
        String place,

        int from,

        @Doc("Null while the view still shows it.") @JsonInclude @Nullable
        Integer until,

        @Doc("What the side that saw it could call it.") String name,
        Seat owner,

        @Doc("Set if only a marker was seen: a flag's number, or a deployment such as `deployment-2`.") @Nullable
        String marker,

        int fromTurn,
        @JsonInclude @Nullable Integer untilTurn,
        @Doc("Whether it was seen only in voided play.") boolean voided) {}
