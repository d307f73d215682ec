package muster.battle.rules.hideouts;

import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.SideEvent;
import muster.game.Die;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Words;

@Doc("In set-up, the insurgent rolls once, in the open, for the number of its hideouts.")
public record RollHideouts() implements BattleCommand {

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Seat side = Checks.ownSide(draft).id();
        HideoutsSettings settings = HideoutsSettings.of(battle);
        settings.requireInsurgent(battle, side);
        Checks.settingUp(battle, side);
        Refusal.unless(
                HideoutMap.of(battle).count() == 0,
                "already-rolled",
                "You have rolled for your hideouts, and the roll stands.");
        draft.emit(
                new HideoutsRolled(side, settings.baseHideouts() + draft.roll("hideouts", Die.D3, Subject.of(side))));
    }

    @Doc("The insurgent rolled for the number of its hideouts.")
    @News(2)
    public record HideoutsRolled(Seat side, int count) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeState(
                    HideoutMap.class,
                    old -> new HideoutMap(count, old.named(), old.shown(), old.clearedOn(), old.ranOut()));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " rolled " + Words.count(count, "hideout") + ".";
        }
    }
}
