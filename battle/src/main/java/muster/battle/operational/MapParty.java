package muster.battle.operational;

import java.util.List;
import muster.battle.UnitId;
import muster.game.form.Doc;

@Doc("Units that wait off the map, to enter it together.")
public record MapParty(
        List<UnitId> units,
        Hex entry,
        @Doc("The first turn on which they may enter.") int turn,

        @Doc("An entry lets in one party a turn, and the lowest goes first.")
        int order,

        @Doc("True for the tail of a corps whose leader is no longer hidden.")
        boolean faceUp) {}
