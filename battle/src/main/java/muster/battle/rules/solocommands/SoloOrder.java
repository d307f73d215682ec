package muster.battle.rules.solocommands;

import java.util.List;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What a command is to do until its side's next command phase.")
public record SoloOrder(
        int turn,
        SoloCommand command,
        SoloDeed order,
        @Doc("The order and why, in a sentence.") String reason,

        @Doc("Which turn of preparatory fire this is, from 1.") @Nullable
        Integer fireTurn,

        @Doc("Where a `shift` goes, or the zone on which an `advance` may turn.") @Nullable
        Zone to,

        @Doc("The units that shift.") List<UnitId> units) {

    @Doc("With `shift`, a defender sends its excess to the next zone, and the rest hold.")
    public enum SoloDeed {
        HOLD,
        PREPARATORY_FIRE,
        ATTACK,
        SHIFT,
        ADVANCE
    }

    SoloOrder shifting(List<UnitId> closest) {
        return new SoloOrder(turn, command, order, reason, fireTurn, to, closest);
    }
}
