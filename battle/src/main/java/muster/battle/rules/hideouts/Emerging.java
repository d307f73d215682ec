package muster.battle.rules.hideouts;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Lots;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.units.Arrivals;
import muster.game.Die;
import muster.game.Draft;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Words;

/** Each turn's batch of troops. */
public final class Emerging {
    private Emerging() {}

    static void run(Draft<Battle> draft) {
        Battle battle = draft.play();
        HideoutsSettings settings = HideoutsSettings.of(battle);
        List<BuildingId> standing = HideoutMap.of(battle).standing();
        if (battle.turn() < settings.firstTurn() || standing.isEmpty() || knownToBeUsedUp(battle)) {
            return;
        }
        Seat side = settings.insurgent();
        int rolled = settings.baseTroops() + draft.roll("troops", Die.D3, Subject.of(side));
        List<UnitId> reserve = HideoutMap.reserve(battle);
        List<UnitId> batch = reserve.stream().limit(rolled).toList();
        if (!batch.isEmpty()) {
            Building hideout =
                    settings.building(Lots.one(draft, "hideout", standing, settings.audience(), Subject.of(side)));
            draft.emit(new TroopsAppeared(side, hideout.id(), rolled, batch));
            Arrivals.bringOn(draft, side, batch, hideout.title(), hideout.zone());
        }
        if (batch.size() == reserve.size()) {
            draft.emit(new TroopsRanOut(side));
        }
    }

    /** Whether a die is asked for must rest on what both sides know. The umpire may have put a troop back. */
    static boolean knownToBeUsedUp(Battle battle) {
        Side insurgent = battle.side(HideoutsSettings.of(battle).insurgent());
        return HideoutMap.of(battle).ranOut()
                && HideoutMap.reserve(battle).stream().map(insurgent::unit).noneMatch(Unit::seen);
    }

    @Doc("Troops came out of a hideout, which both sides now know for one.")
    @News(0)
    public record TroopsAppeared(
            Seat side,
            BuildingId building,

            @Doc("How many the die called for. The last batch may be short of it.")
            int rolled,

            List<UnitId> units)
            implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return HideoutMap.show(battle, building, HideoutMap.BuildingState.HIDEOUT);
        }

        @Override
        public String summary(Battle battle) {
            return Words.count(units.size(), "troop") + " of " + battle.nameOf(side) + " appeared at "
                    + HideoutsSettings.of(battle).building(building).title() + ".";
        }
    }

    @Doc("The insurgent's reserve is used up.")
    @News(2)
    public record TroopsRanOut(Seat side) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return battle.changeState(
                    HideoutMap.class,
                    old -> new HideoutMap(old.count(), old.named(), old.shown(), old.clearedOn(), true));
        }

        @Override
        public String summary(Battle battle) {
            return "No troops of " + battle.nameOf(side) + " are left in hiding.";
        }
    }
}
