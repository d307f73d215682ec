package muster.battle.rules.deploymentcards;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.Side;
import muster.game.Faults;
import muster.game.form.Doc;
import muster.game.form.Tagged;

@Doc("What a deployment card does.")
public interface CardEffect extends Tagged {
    /** What a card is played on. */
    enum Aim {
        NOTHING,
        CORPS,
        UNIT
    }

    CardKind kind();

    default Aim aim() {
        return Aim.CORPS;
    }

    default void check(Battle battle, Side side, Faults faults) {}

    /** What it does to the target, in secret. Nothing, if it contradicts what has been played or finds nothing to work on. */
    List<BattleEvent> on(CardTarget target);
}
