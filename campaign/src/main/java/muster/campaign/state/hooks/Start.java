package muster.campaign.state.hooks;

import java.util.List;
import java.util.SortedMap;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.time.Round;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc(
        "Where a campaign that is already under way stands. A country left out of `pools`, `armies` or `fleets` musters them as usual.")
public record Start(
        @Default("1") @Range(min = 1, max = 10_000) int year,

        @Doc("The default is `spring`, or the first round of a calendar that has no spring.") @Default("spring")
        Round round,

        @Default("{}") @Range(max = 10_000) SortedMap<Seat, Integer> pools,
        @Default("{}") @Range SortedMap<Seat, Integer> prestige,

        @Doc("The year in which each sacked city was sacked.") @Default("{}") @Range(min = 1)
        SortedMap<PlaceId, Integer> sacked,

        @Doc("Each country's armies, oldest first.") @Default("{}")
        SortedMap<Seat, List<StandingArmy>> armies,

        @Doc("The port of each of a country's surviving fleets.") @Default("{}")
        SortedMap<Seat, List<PlaceId>> fleets) {

    public static final Start AFRESH =
            new Start(1, Round.SPRING, Frozen.noMap(), Frozen.noMap(), Frozen.noMap(), Frozen.noMap(), Frozen.noMap());

    public record StandingArmy(
            PlaceId at,

            @Doc("Full, if left out.") @Range(min = 1) @Nullable
            Integer strength) {}
}
