package muster.battle.rules.hiddenreserves;

import java.util.ArrayList;
import java.util.List;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Zone;
import muster.game.Change;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The facts of a reserve that the umpire can set right. */
public final class ReserveChanges {
    private ReserveChanges() {}

    private static Reserve reserve(Draft<Battle> draft, Seat side, boolean secret) {
        Side army = draft.play().side(side);
        if (secret) {
            Checks.inSight(army, draft.sight(), "reserve", "it");
        }
        return Reserves.of(draft.play(), side);
    }

    static List<Form> forms(Battle battle, Side side, Sight sight) {
        Reserve reserve = Reserves.of(battle, side.id());
        List<Form> forms = new ArrayList<>();
        if (sight.knows(side.id())) {
            List<Deployment> real =
                    reserve.deployments().stream().filter(Deployment::marching).toList();
            forms.add(Form.of(new MoveReserve(side.id(), reserve.area(), null))
                    .titled("The reserve area of " + side.name())
                    .oneOf("deployment", choices(real)));
            forms.add(Form.of(new SetFakeChits(side.id(), reserve.fakeChits()))
                    .titled("The fake chits of " + side.name()));
        }
        List<Deployment> open =
                reserve.deployments().stream().filter(Deployment::underWay).toList();
        if (!open.isEmpty()) {
            forms.add(Form.of(new SetChits(
                            side.id(), open.get(0).number(), open.get(0).chits()))
                    .titled("The chits of " + side.name())
                    .oneOf("deployment", choices(open)));
        }

        return forms;
    }

    private static List<Choice> choices(List<Deployment> deployments) {
        return Choice.of(deployments, Deployment::number, held -> "Deployment " + held.number());
    }

    @Doc("Sets the area where a side's reserve waits, or where one of its deployments is.")
    public record MoveReserve(
            Seat side, Zone area, @Range(min = 1) @Nullable Integer deployment) implements Change<Battle> {
        @Override
        public void make(Draft<Battle> draft) {
            Reserve reserve = reserve(draft, side, true);
            if (deployment != null) {
                Deployment held = reserve.deployment(deployment);
                Refusal.unless(
                        held.marching(), "not-marching", "Deployment " + deployment + " has no units on the march.");
            }
            draft.confide(side, new ReserveAreaAmended(side, area, deployment));
        }
    }

    @Doc("Sets how many chits a deployment shows. Its units stay where they are: `move-reserve` moves them.")
    public record SetChits(
            Seat side,
            @Range(min = 1) int deployment,
            @Range(min = 1, max = 100) int chits) implements Change<Battle> {
        @Override
        public void make(Draft<Battle> draft) {
            Refusal.unless(
                    reserve(draft, side, false).deployment(deployment).underWay(),
                    "deployment-over",
                    "Deployment " + deployment + " is over.");
            draft.emit(new ChitsAmended(side, deployment, chits));
        }
    }

    @Doc("Sets how many fake chits a side has left.")
    public record SetFakeChits(Seat side, @Range(max = 100) int fakeChits) implements Change<Battle> {
        @Override
        public void make(Draft<Battle> draft) {
            reserve(draft, side, true);
            draft.confide(side, new FakeChitsAmended(side, fakeChits));
        }
    }

    @Doc("The umpire set a reserve's area right. Secret.")
    public record ReserveAreaAmended(
            Seat side, Zone area, @Nullable Integer deployment) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return deployment == null
                    ? Reserves.change(battle, side, reserve -> reserve.holding(area, reserve.waiting()))
                    : Reserves.change(
                            battle,
                            side,
                            deployment,
                            held -> held.changeMarch(march -> march.at() == area ? march : march.in(area)));
        }

        @Override
        public String summary(Battle battle) {
            return (deployment == null ? "The reserve" : "Deployment " + deployment) + " of " + battle.nameOf(side)
                    + " is now in the " + area + ".";
        }
    }

    @Doc("The umpire set a deployment's chits right.")
    public record ChitsAmended(Seat side, int deployment, int chits) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(battle, side, deployment, held -> held.withChits(chits, held.lastChitTurn()));
        }

        @Override
        public String summary(Battle battle) {
            return "Deployment " + deployment + " of " + battle.nameOf(side) + " now has " + Words.count(chits, "chit")
                    + ".";
        }
    }

    @Doc("The umpire set a side's fake chits right. Secret.")
    public record FakeChitsAmended(Seat side, int fakeChits) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(battle, side, reserve -> reserve.withFakeChits(fakeChits));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " now has " + Words.count(fakeChits, "fake chit") + ".";
        }
    }
}
