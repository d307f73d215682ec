package muster.battle.rules.regimentrecycling;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Titled;
import muster.game.Change;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;

@Doc("Sets how many lost stands a command has toward its next regiment. Any that they fill are filled at once.")
public record SetCasualties(
        Seat side, CorpsId command, @Range int stands) implements Change<Battle> {
    @Override
    public void make(Draft<Battle> draft) {
        check(draft.play(), side, draft.sight());
        CorpsTally tally = CorpsTallies.of(draft.play(), side, command);
        draft.confide(side, new CasualtiesAmended(side, tally.id(), stands));
        Filling.fill(draft, side, command);
    }

    private static void check(Battle battle, Seat side, Sight sight) {
        Side army = battle.side(side);
        Checks.fighting(battle);
        Checks.inSight(army, sight, "commands", "them");
    }

    static List<Form> forms(Battle battle, Side side, Sight sight) {
        List<RecyclingCorps> commands =
                battle.settings(RegimentRecyclingSettings.class).of(side.id());
        if (commands.isEmpty() || !Refusal.passes(() -> check(battle, side.id(), sight))) {
            return List.of();
        }
        return List.of(Form.of(new SetCasualties(side.id(), commands.get(0).id(), 0))
                .titled("The casualties of a command of " + side.name())
                .oneOf("command", Titled.choices(commands)));
    }

    @Doc("The umpire set a command's casualties right. Secret.")
    public record CasualtiesAmended(Seat side, CorpsId command, int stands) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return CorpsTallies.change(battle, side, command, tally -> tally.counting(stands));
        }

        @Override
        public String summary(Battle battle) {
            return CorpsTallies.title(battle, side, command) + " now has " + Words.count(stands, "lost stand")
                    + " toward its next regiment.";
        }
    }
}
