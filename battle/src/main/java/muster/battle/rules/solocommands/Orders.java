package muster.battle.rules.solocommands;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** The orders of a command phase. All are worked out from the table as it stands, before any unit shifts. */
public final class Orders {
    private Orders() {}

    static void give(Draft<Battle> draft, Seat side, List<SoloOrder> earlier) {
        SoloField field = new SoloField(draft.play(), side);
        SoloArmy army = SoloArmies.of(draft.play(), side);
        for (SoloCommand command : SoloCommand.values()) {
            if (!field.own(command).isEmpty() && (command != SoloCommand.RESERVE || army.awake())) {
                OrderChoice appraisal = new OrderChoice(field, command);
                draft.emit(army.defends() ? appraisal.asDefender() : appraisal.asAttacker(of(command, earlier)));
            }
        }
    }

    static Optional<SoloOrder> of(SoloCommand command, List<SoloOrder> orders) {
        return orders.stream().filter(order -> order.command() == command).findFirst();
    }

    @Doc("A solo general's command phase began, and his earlier orders lapsed.")
    @News(0)
    public record CommandsReviewed(Seat side, int turn) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return SoloArmies.change(battle, side, army -> army.reviewedOn(turn));
        }

        @Override
        public String summary(Battle battle) {
            return "The general of " + battle.nameOf(side) + " looked over the field.";
        }
    }

    @Doc("A solo general gave one command its order.")
    @News(3)
    public record OrderGiven(
            Seat side,
            int turn,
            SoloCommand command,
            Zone zone,
            SoloOrder.SoloDeed order,
            @Doc("The order and why, in a sentence.") String reason,

            @Doc("Which turn of preparatory fire this is, from 1.") @Nullable
            Integer fireTurn,

            @Doc("Where a `shift` goes, or the zone on which an `advance` may turn.") @Nullable
            Zone to,

            @Doc("The units that shift when the command phase ends, unless `name-closest` names others.")
            List<UnitId> units)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            SoloOrder given = new SoloOrder(turn, command, order, reason, fireTurn, to, units);
            return SoloArmies.change(battle, side, army -> army.withOrders(Frozen.plus(army.orders(), given)));
        }

        @Override
        public String summary(Battle battle) {
            return "Order for " + battle.nameOf(side) + ". " + reason;
        }
    }
}
