package muster.battle.rules.reinforcementpoints;

import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.game.Draft;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** A queue is secret, but the enemy must know whether it is empty, since that decides whether he may leave there. */
public final class EmptyQueues {
    private EmptyQueues() {}

    static void declare(Draft<Battle> draft) {
        Battle battle = draft.play();
        if (battle.inSetup()) {
            return;
        }
        for (Side side : battle.sides()) {
            for (EntryPoint point : EntryPoints.of(battle).placed(side.id())) {
                boolean empty =
                        EntryPoints.queue(battle, side.id(), point.number()).isEmpty();
                if (empty != point.empty()) {
                    draft.emit(new QueueDeclared(side.id(), point.number(), empty));
                }
            }
        }
    }

    @Doc("A point's queue is empty, or after an amendment has units again.")
    public record QueueDeclared(Seat side, int point, boolean empty) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return EntryPoints.changePoints(
                    battle,
                    side,
                    points -> Frozen.change(
                            points,
                            old -> old.number() == point,
                            old -> new EntryPoint(point, old.edge(), old.zone(), empty)));
        }

        @Override
        public String summary(Battle battle) {
            return "The queue at point " + point + " of " + battle.nameOf(side)
                    + (empty ? " is empty." : " has units again.");
        }
    }
}
