package muster.battle.result;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.BattleEvent;
import muster.battle.Checks;
import muster.game.Citation;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;

@Doc("The campaign's year is about to end, and it asks whether this challenge was fought.")
public record CallResult(Citation cause) implements BattleCommand, ServerCommand {
    /** A report that was rejected counts too, or the loser could escape by rejecting it. */
    @Override
    public void decide(Draft<Battle> draft) {
        Checks.notEnded(draft.play());
        draft.emit(new ResultCalled(draft.play().outcome().everReported()));
    }

    @Doc(
            "The campaign's year is about to end. It waits for this battle if a result has been `reported`, and otherwise annuls it.")
    public record ResultCalled(boolean reported) implements BattleEvent, Narration<Battle> {

        @Override
        public int weight(Battle battle, Seat seat) {
            return reported ? 3 : 0;
        }

        @Override
        public String summary(Battle battle) {
            return reported
                    ? "The campaign's last round is over, and it waits for this battle's result."
                    : "The campaign's last round is over, and no result was reported here.";
        }
    }
}
