package muster.battle.rules.reactions;

import java.util.List;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.battle.units.Casualties;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Words;

/** The defenders' fire at an attacker. */
public final class Volleys {
    static final int MOST_SUPPORT = 50;
    private static final int SAVES_UP_TO = 2;
    private static final int LOSSES_TO_SHAKE = 2;

    private Volleys() {}

    static void checkSupport(Fighter target, List<UnitId> support, Sight sight) {
        Checks.distinct(support);
        Battle battle = target.battle();
        for (UnitId id : support) {
            Fighter friend = Fighter.named(battle, battle.side(target.side()), id, sight);
            Refusal.unless(
                    !id.equals(target.id()),
                    "cannot-support",
                    target.name() + " is the target, and fires only by its own option.");
            Refusal.unless(
                    friend.shoots(),
                    "cannot-support",
                    friend.name() + " can't fire: that needs a unit with shots that isn't routed, and guns in action.");
        }
    }

    /** All fire, and then the attacker saves. Gives the soldiers that he lost. */
    static int fire(Draft<Battle> draft, List<Fighter> shooters, Fighter attacker) {
        ReactionsSettings settings = ReactionsSettings.of(draft.play());
        int hits = 0;
        int canister = 0;
        for (Fighter shooter : shooters) {
            List<Integer> rolls =
                    draft.roll("the fire of " + shooter.name(), Die.D6, shooter.shots(), shooter.subjects());
            int scored = (int)
                    rolls.stream().filter(roll -> roll >= settings.hitOn()).count();
            draft.emit(new VolleyFired(shooter.side(), shooter.id(), shooter.artillery(), rolls, scored));
            hits += scored;
            canister += shooter.artillery() ? scored : 0;
        }
        if (attacker.cavalry() && canister > 0) {
            hits -= save(draft, attacker, canister);
        }
        int lost = Casualties.inflict(draft, attacker.side(), attacker.id(), hits);
        if (lost >= LOSSES_TO_SHAKE && settings.alwaysShaken()) {
            ReportMorale.set(draft, attacker.side(), attacker.id(), UnitMorale.SHAKEN);
        }
        return lost;
    }

    private static int save(Draft<Battle> draft, Fighter attacker, int hits) {
        List<Integer> rolls = draft.roll("the saves of " + attacker.name(), Die.D6, hits, attacker.subjects());
        int saved = (int) rolls.stream().filter(roll -> roll <= SAVES_UP_TO).count();
        draft.emit(new SavesRolled(attacker.side(), attacker.id(), rolls, saved));
        return saved;
    }

    @Doc("A defender fired at the attacker. Each hit that isn't saved kills a soldier.")
    public record VolleyFired(Seat side, UnitId unit, boolean canister, List<Integer> rolls, int hits)
            implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " fired" + (canister ? " canister: " : ": ") + Words.count(hits, "hit")
                    + " from " + Words.count(rolls.size(), "shot") + ".";
        }
    }

    @Doc("Cavalry rolled for each canister hit, and saved it on 1 or 2.")
    public record SavesRolled(Seat side, UnitId unit, List<Integer> rolls, int saved)
            implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " saved " + saved + " of " + Words.count(rolls.size(), "canister hit")
                    + ".";
        }
    }
}
