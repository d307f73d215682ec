package muster.battle.clock;

import static java.util.Objects.requireNonNull;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;

@Doc("Ends the phase of the side in play, with all that it triggers.")
public record EndPhase() implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        check(draft.play(), Checks.ownSide(draft).id());
        Turns.endPhase(draft);
    }

    public static void check(Battle battle, Seat seat) {
        Checks.fighting(battle);
        if (!Checks.minds(seat, battle.side(requireNonNull(battle.clock().inPlay())))) {
            throw Refusal.of("not-in-play", "Only the side in play may end its phase. " + Checks.now(battle));
        }
        Checks.noQuestion(battle);
    }
}
