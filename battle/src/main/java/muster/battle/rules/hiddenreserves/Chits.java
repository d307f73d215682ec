package muster.battle.rules.hiddenreserves;

import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Phase;
import muster.battle.SideEvent;
import muster.battle.Zone;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;

/** What a chit does, real or fake. */
public final class Chits {
    private Chits() {}

    static void requireMoment(Battle battle, Seat side, String deed) {
        Checks.inPhase(battle, side, Phase.MOVEMENT, deed);
        Refusal.unless(
                !battle.clock().moved(),
                "already-moved",
                "You may " + deed + " only before any unit has moved in this phase.");
    }

    static void requireFake(Battle battle, Seat side) {
        Refusal.unless(
                battle.settings(HiddenReservesSettings.class).bluff(),
                "no-bluff",
                "This battle doesn't use the bluff rule.");
        Refusal.unless(
                Reserves.of(battle, side).fakeChits() > 0,
                "no-fake-chits",
                "You have no fake chits left: a side has one for each point of command.");
    }

    /** The first chit finds the units in their area. Each further one moves them, and the one after they arrive is the last. */
    static void place(Draft<Battle> draft, Seat side, int number) {
        Reserve reserve = Reserves.of(draft.play(), side);
        Deployment before = reserve.deployment(number);
        Deployment.March march = before.march();
        draft.emit(new ChitPlaced(side, number, draft.play().turn()));
        if (march == null) {
            draft.confide(side, new FakeChitSpent(side, number, reserve.fakeChits() - 1));
        } else if (before.chits() > 0 && march.at() == march.to()) {
            draft.confide(side, new ReserveEntering(side, number));
        } else if (before.chits() > 0) {
            draft.confide(
                    side, new ReserveMoved(side, number, march.at(), march.at().toward(march.to())));
        }
        Spotting.roll(draft, side, number);
    }

    @Doc("A side placed a chit. The enemy can't tell a fake one from a real one.")
    @News(2)
    public record ChitPlaced(Seat side, int deployment, int turn) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(battle, side, deployment, held -> held.withChits(held.chits() + 1, turn));
        }

        @Override
        public String summary(Battle battle) {
            boolean first = Reserves.of(battle, side).deployment(deployment).chits() == 0;
            return battle.nameOf(side)
                    + (first
                            ? " placed a chit to start deployment " + deployment + "."
                            : " placed a chit on deployment " + deployment + ".");
        }
    }

    @Doc("The chit was a fake. Secret.")
    @News(0)
    public record FakeChitSpent(Seat side, int deployment, int left) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(battle, side, reserve -> reserve.withFakeChits(left));
        }

        @Override
        public String summary(Battle battle) {
            return "The chit was a fake, which leaves " + battle.nameOf(side) + " " + left + ".";
        }
    }

    @Doc("A deployment moved one reserve area along. Secret.")
    @News(2)
    public record ReserveMoved(Seat side, int deployment, Zone from, Zone to) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(battle, side, deployment, held -> held.changeMarch(march -> march.in(to)));
        }

        @Override
        public String summary(Battle battle) {
            return "Deployment " + deployment + " of " + battle.nameOf(side) + " moved from the " + from + " to the "
                    + to + ".";
        }
    }

    @Doc("A deployment has its last chit, and goes on the table when this movement phase ends. Secret.")
    public record ReserveEntering(Seat side, int deployment) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Reserves.change(battle, side, deployment, held -> held.changeMarch(Deployment.March::onItsLastChit));
        }

        @Override
        public String summary(Battle battle) {
            return "Deployment " + deployment + " of " + battle.nameOf(side)
                    + " will go on the table at the end of movement.";
        }
    }
}
