package muster.campaign.state.hooks;

import java.util.List;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.forces.Army;
import org.jspecify.annotations.Nullable;

/** Elements that have left an army. {@code army} is as it stood before, and {@code battle} is set if they fell in one. */
public record Loss(
        Army army,
        List<Integer> elements,
        LossKind kind,
        @Nullable BattleKey battle) {
    public enum LossKind {
        BATTLE,
        /** Outside a battle, but they go where its losses go. */
        ATTRITION,
        /** Drowned, taken or strayed. */
        MISHAP,
        STRUCK_OFF
    }
}
