package muster.battle.clock;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Phase;
import muster.battle.Question;
import muster.game.Draft;
import muster.game.Routine;
import muster.game.form.Doc;

@Doc("Runs through the remaining phases of the side in play. It stops early where a rule asks a question.")
@Routine
public record EndTurn() implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        EndPhase.check(draft.play(), Checks.ownSide(draft).id());
        boolean last;
        do {
            last = draft.play().clock().phase() == Phase.COMBAT;
            Turns.endPhase(draft);
        } while (!last && Question.pending(draft.play()).isEmpty());
    }
}
