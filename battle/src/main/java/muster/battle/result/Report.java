package muster.battle.result;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.SortedMap;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("A result as one side reported it.")
public record Report(
        Seat side,
        @JsonInclude @Nullable Seat winner,
        SortedMap<Seat, Integer> losses,
        SortedMap<Seat, List<UnitId>> destroyed,

        int entry,

        Instant time,

        @Doc("What it says of the contingents that marched to the battle.") @Nullable
        List<ContingentReport> contingents) {
    List<ContingentReport> ofContingents() {
        return contingents == null ? List.of() : contingents;
    }
}
