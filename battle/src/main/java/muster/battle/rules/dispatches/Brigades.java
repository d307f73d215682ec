package muster.battle.rules.dispatches;

import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.units.Arrivals;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;

/** Brings on the brigades that replies have sent. */
public final class Brigades {
    private Brigades() {}

    /** Overdue ones too, since a side's movement may have passed, or it may have had no go. */
    static void bringOn(Draft<Battle> draft, Seat side) {
        Headquarters.find(draft.play(), side).ifPresent(staff -> {
            for (DispatchWriter.HeldBrigade brigade : staff.stillAway()) {
                Integer due = staff.bag().promised().get(brigade.id());
                if (due != null && due <= draft.play().turn()) {
                    draft.emit(
                            new BrigadeArrived(side, brigade.id()),
                            staff.settings().readersOf(side));
                    Arrivals.bringOn(draft, side, brigade.units(), brigade.where(), brigade.zone());
                }
            }
        });
    }

    @Doc("A brigade that a reply sent has come. As secret as the reply, but the `UnitsArrived` that follows is public.")
    @News(0)
    public record BrigadeArrived(Seat side, BrigadeId brigade) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Postbags.change(battle, side, bag -> bag.arriving(brigade));
        }

        @Override
        public String summary(Battle battle) {
            return Headquarters.of(battle, side).writer().title(brigade) + " (" + battle.nameOf(side)
                    + ") reached the field.";
        }
    }
}
