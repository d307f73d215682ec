package muster.battle.rules.vedettes;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Phase;
import muster.battle.RuleState;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.operational.Corps;
import muster.battle.operational.MapSystems;
import muster.game.Audience;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/**
 * The units of both sides that have vedettes out.
 *
 * @param raised the vedettes that each side has sent out in set-up, recalled ones too
 */
public record VedettePosts(List<VedettePost> posts, SortedMap<Seat, List<UnitId>> raised) implements RuleState {
    @Doc("A unit with vedettes out.")
    public record VedettePost(
            Seat side,
            UnitId unit,
            @Doc("Those that it hasn't collected.") List<UnitId> vedettes,

            @Doc("The strength that it has collected so far.")
            int collected) {

        List<Unit> stillOut(Battle battle) {
            return vedettes.stream()
                    .map(battle.side(side)::unit)
                    .filter(VedettePosts::out)
                    .toList();
        }
    }

    /** Whether this is a vedette that uses up a counter. */
    static boolean out(Unit unit) {
        return Corps.vedette(unit) && unit.inBattle();
    }

    static List<VedettePost> of(Battle battle, Seat side) {
        return Frozen.without(
                battle.state(VedettePosts.class).posts, post -> !post.side().equals(side));
    }

    static Optional<VedettePost> of(Battle battle, Seat side, UnitId unit) {
        return of(battle, side).stream()
                .filter(post -> post.unit().equals(unit))
                .findFirst();
    }

    static Battle change(Battle battle, UnaryOperator<List<VedettePost>> change) {
        return battle.changeState(VedettePosts.class, all -> new VedettePosts(change.apply(all.posts), all.raised));
    }

    static List<UnitId> raised(Battle battle, Seat side) {
        return battle.state(VedettePosts.class).raised.getOrDefault(side, List.of());
    }

    static Battle withRaised(Battle battle, Seat side, List<UnitId> vedettes) {
        return battle.changeState(
                VedettePosts.class, all -> new VedettePosts(all.posts, Frozen.with(all.raised, side, vedettes)));
    }

    /** Vedettes go out and come in during set-up, or in their side's command and movement phases. */
    static void requireMoment(Battle battle, Seat side) {
        if (battle.inSetup()) {
            MapSystems.requireMustered(battle, side);
            return;
        }
        Checks.fighting(battle);
        Refusal.unless(
                battle.clock().at(side, Phase.COMMAND) || battle.clock().at(side, Phase.MOVEMENT),
                "wrong-phase",
                "Vedettes go out and come in during your own command and movement phases. " + Checks.now(battle));
        Checks.noQuestion(battle);
    }

    /** Everyone, where all the units that an event names are in plain sight. */
    static Audience audience(Battle battle, Seat side, List<UnitId> units) {
        boolean open = !MapSystems.hidden(battle)
                && units.stream().map(battle.side(side)::unit).allMatch(Unit::seen);
        return open ? Audience.ALL : Audience.of(side);
    }
}
