package muster.battle.rules.figurerecycling;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.game.Change;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;

@Doc("Sets how many killed figures a side has collected. Any full units are made at once.")
public record SetFigures(
        Seat side,
        @Range(max = 100_000) int men,
        @Range(max = 100_000) int officers) implements Change<Battle> {
    @Override
    public void make(Draft<Battle> draft) {
        check(draft.play(), side, draft.sight());
        draft.confide(side, new FiguresAmended(side, men, officers));
        Collecting.makeUnits(draft, side);
    }

    private static void check(Battle battle, Seat side, Sight sight) {
        FigurePiles.requireRecycles(battle, side);
        Checks.fighting(battle);
        Checks.inSight(battle.side(side), sight, "killed figures", "them");
    }

    static List<Form> forms(Battle battle, Side side, Sight sight) {
        return Refusal.passes(() -> check(battle, side.id(), sight))
                ? List.of(Form.of(new SetFigures(side.id(), 0, 0)).titled("The killed figures of " + side.name()))
                : List.of();
    }

    @Doc("The umpire set a side's killed figures right. Secret.")
    public record FiguresAmended(Seat side, int men, int officers) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return FigurePiles.change(battle, side, pile -> pile.holding(men, officers));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " now has " + Collecting.inWords(men, officers) + " to recycle.";
        }
    }
}
