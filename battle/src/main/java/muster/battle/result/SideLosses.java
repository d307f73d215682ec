package muster.battle.result;

import java.util.List;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What a result would take from one side's units, as far as the seat knows them.")
public record SideLosses(
        Seat side,
        @Doc("In words.") String summary,
        @Doc("In roster order.") List<UnitLoss> units,

        @Doc("The part of the total that falls on units which the seat doesn't know, or can't be sure of.")
        int unplaced,

        @Doc("False if units that the seat doesn't know could change it.")
        boolean certain,

        @Doc("Why the result doesn't fit this side, if it doesn't.") @Nullable
        String fault) {

    public record UnitLoss(
            UnitId id,
            String name,

            @Doc("In a campaign's battle, whose it is.") @Nullable
            Seat country,

            @Doc("What it has now.") int strength,

            @Doc("What the result takes from that. If that is all, it is destroyed.")
            int loses) {}
}
