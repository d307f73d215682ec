package muster.battle.rules.reactions;

import static java.util.Objects.requireNonNullElse;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.battle.Battle;
import muster.battle.SideEvent;
import muster.battle.UnitId;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Narration;
import muster.game.News;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Form;
import org.jspecify.annotations.Nullable;

/** The companies in a melee in woods: the two battalions' own, and friends who join with no test. */
public final class Joining {
    private static final int FARTHEST_MOVE = 6;

    private Joining() {}

    /** One side of a melee: the unit whose company leads, and the companies in contact. */
    record Party(Fighter leading, int companies) {
        int value() {
            return leading.melee() + companies;
        }
    }

    static void check(
            Fighter engaged,
            boolean woods,
            @Nullable Integer own,
            List<Joiner> join,
            @Nullable UnitId leading,
            Sight sight) {
        Refusal.unless(woods || own == null, "not-in-woods", "Companies in contact are counted only in woods.");
        requireCompanies(engaged, requireNonNullElse(own, 0));
        Refusal.unless(woods || join.isEmpty(), "not-in-woods", "Friends may join a melee with no test only in woods.");
        Battle battle = engaged.battle();
        Map<UnitId, Integer> sent = new HashMap<>();
        for (Joiner joiner : join) {
            Fighter friend = Fighter.named(battle, battle.side(engaged.side()), joiner.unit(), sight);
            Refusal.unless(
                    mayJoin(friend, engaged),
                    "cannot-join",
                    friend.name() + " can't join: only other battalions of foot that aren't routed may.");
            requireCompanies(friend, sent.merge(friend.id(), joiner.count(friend), Integer::sum));
        }
        Refusal.unless(
                leading == null || leading.equals(engaged.id()) || sent.containsKey(leading),
                "not-in-melee",
                "The leading company must be of " + engaged.name() + ", or of a battalion that joins it.");
    }

    private static void requireCompanies(Fighter unit, int wanted) {
        Refusal.unless(
                wanted <= unit.companies(),
                "too-many-companies",
                unit.name() + " has only " + companies(unit.companies()) + ".");
    }

    private static boolean mayJoin(Fighter friend, Fighter engaged) {
        return friend.foot() && !friend.routed() && !friend.id().equals(engaged.id());
    }

    static List<Fighter> friendsOf(Fighter engaged) {
        return Fighter.all(engaged.battle(), engaged.side()).stream()
                .filter(friend -> mayJoin(friend, engaged))
                .toList();
    }

    static Form narrow(Form form, List<Fighter> friends) {
        return friends.isEmpty()
                ? form.without("join").without("leading")
                : form.oneOf("join/*/unit", Fighter.choices(friends))
                        .between("join/*/distance", 0, FARTHEST_MOVE)
                        .between(
                                "join/*/companies",
                                1,
                                friends.stream()
                                        .mapToInt(Fighter::companies)
                                        .max()
                                        .orElseThrow())
                        .oneOf("leading", Fighter.choices(friends));
    }

    /** A battalion named as leading does so only if it gets there. */
    static Party gather(
            Draft<Battle> draft, Fighter engaged, @Nullable Integer own, List<Joiner> join, @Nullable UnitId leading) {
        Fighter leader = engaged;
        // Fire on the way may have cost the attacker some of those that he declared.
        int inContact = draft.uses(RuleChange.OWN_COMPANIES_COUNT_IN_WOODS)
                ? Math.min(engaged.companies(), requireNonNullElse(own, Integer.MAX_VALUE))
                : 0;
        for (UnitId id : join.stream().map(Joiner::unit).distinct().toList()) {
            Fighter friend = Fighter.of(draft.play(), engaged.side(), id);
            int arrived = friend.unit().onTable() ? move(draft, friend, join) : 0;
            inContact += arrived;
            if (arrived > 0 && id.equals(leading)) {
                leader = friend;
            }
        }
        return new Party(leader, inContact);
    }

    private static int move(Draft<Battle> draft, Fighter friend, List<Joiner> join) {
        int roll = draft.roll("the move of " + friend.name() + " through the woods", Die.D6, friend.subjects());
        int near = join.stream()
                .filter(joiner -> joiner.unit().equals(friend.id()) && joiner.distance() <= roll)
                .mapToInt(joiner -> joiner.count(friend))
                .sum();
        int arrived = Math.min(near, friend.companies());
        draft.emit(new CompaniesMoved(friend.side(), friend.id(), roll, arrived));
        return arrived;
    }

    private static String companies(int count) {
        return count + (count == 1 ? " company" : " companies");
    }

    @Doc("A battalion's companies moved toward a melee in woods, and `companies` of them are in contact.")
    @News(2)
    public record CompaniesMoved(Seat side, UnitId unit, int moved, int companies)
            implements SideEvent, Narration<Battle> {

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " moved " + moved + " cm, and brought " + Joining.companies(companies)
                    + " into the melee.";
        }
    }
}
