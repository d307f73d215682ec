package muster.battle.rules.vedettes;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.UnitSetup;
import muster.battle.operational.Corps;
import muster.battle.operational.Counters;
import muster.battle.operational.Flags;
import muster.battle.operational.MapBoard;
import muster.battle.operational.MapSystems;
import muster.battle.operational.Recruits;
import muster.battle.units.Arrivals;
import muster.battle.units.Casualties;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Scalar;
import muster.game.form.Words;

@Doc(
        "Turns a full-strength infantry unit to its reduced face, and sends out vedettes. In the fight they start in its hex.")
public record DetachVedettes(
        UnitId unit,

        @Doc("One for each vedette. They add up to the unit's `full` less its `reduced`.") @Range(min = 1, max = 100)
        List<Integer> strengths)
        implements BattleCommand, SecretChoice {
    private static final String STEM = "vedette-";

    /** Recalled vedettes stay in the roster as withdrawn units, so it needs a bound. */
    private static final int LONGEST_ROSTER = 2_000;

    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side side = Checks.ownSide(draft);
        VedettePosts.requireMoment(battle, side.id());
        Unit parent = side.unit(unit);
        check(battle, side, parent, present(battle, side.id()));
        requireCounters(battle, side, strengths.size());
        Refusal.unless(
                strengths.stream().allMatch(strength -> strength > 0),
                "empty-vedette",
                "A vedette's strength is at least 1.");
        int total = strengths.stream().mapToInt(Integer::intValue).sum();
        Refusal.unless(
                total == spare(parent),
                "wrong-total",
                "The vedettes of a " + Corps.FULL.of(parent) + "/" + Corps.REDUCED.of(parent) + " unit must add up to "
                        + spare(parent) + ", not " + total + ".");

        List<UnitId> vedettes = new ArrayList<>();
        strengths.forEach(strength -> vedettes.add(raise(draft, side.id(), parent, strength)));
        Casualties.setStrength(draft, side.id(), unit, Corps.REDUCED.of(parent));
        MapBoard.of(battle, side.id())
                .whereIs(unit)
                .ifPresent(hex -> Counters.land(
                        draft, side.id(), draft.play().side(side.id()).units(vedettes), vedette -> hex));
        draft.emit(
                new VedettesDetached(side.id(), unit, List.copyOf(vedettes), strengths),
                VedettePosts.audience(draft.play(), side.id(), Frozen.plus(vedettes, unit)));
    }

    /** Its id is random, since a serial number would tell the enemy how many went before it. */
    private static UnitId raise(Draft<Battle> draft, Seat side, Unit parent, int strength) {
        Side army = draft.play().side(side);
        UnitId id = new UnitId(STEM
                + Flags.drawNumber(
                        draft,
                        side,
                        "a vedette of " + side,
                        number -> army.find(new UnitId(STEM + number)).isPresent()));
        UnitSetup vedette = UnitSetup.of(
                id,
                "Vedette",
                Arm.INFANTRY,
                strength,
                parent.zone(),
                Frozen.with(Frozen.noMap(), Corps.VEDETTE.name(), new Scalar(true)));
        Arrivals.raise(
                draft,
                side,
                List.of(Recruits.join(
                        draft.play(), vedette, id, Corps.of(parent).orElseThrow(), List.of(parent))));
        return id;
    }

    private static int spare(Unit unit) {
        return Corps.FULL.of(unit) - Corps.REDUCED.of(unit);
    }

    /** Whether a unit is on the map or behind its leader there, or in set-up whether it will be. */
    private static Predicate<Unit> present(Battle battle, Seat side) {
        if (battle.inSetup()) {
            return new HashSet<>(MapSystems.openingLine(battle, side))::contains;
        }
        return unit ->
                unit.inBattle() && MapBoard.of(battle, side).whereIs(unit.id()).isPresent();
    }

    private static void check(Battle battle, Side side, Unit unit, Predicate<Unit> present) {
        String name = unit.name();
        Refusal.unless(
                unit.arm() == Arm.INFANTRY
                        && !Corps.vedette(unit)
                        && Corps.of(unit).isPresent(),
                "not-infantry",
                "Only a corps' own infantry sends out vedettes, and " + name + " is not that.");
        Refusal.unless(
                Corps.REDUCED.find(unit).orElse(Integer.MAX_VALUE)
                        < Corps.FULL.find(unit).orElse(0),
                "no-reduced-face",
                name + " has no reduced face to turn to.");
        Refusal.unless(
                unit.strength() == Corps.FULL.of(unit),
                "not-full-strength",
                "Only a unit at full strength sends out vedettes. " + name + " has " + unit.strength() + " of "
                        + Corps.FULL.of(unit) + ".");
        Refusal.unless(
                !MapBoard.of(battle, side.id()).standing(unit).demoralised(),
                "corps-demoralised",
                "The corps of " + name + " is demoralised, and sends out no vedettes.");
        Refusal.unless(
                VedettePosts.of(battle, side.id(), unit.id()).isEmpty(),
                "vedettes-out",
                name + " has vedettes out already.");
        Refusal.unless(present.test(unit), "not-on-map", name + " is not on the map.");
    }

    private static void requireCounters(Battle battle, Side side, int wanted) {
        int left = battle.settings(VedettesSettings.class).left(side);
        Refusal.unless(
                wanted <= left,
                "supply-spent",
                "Your supply has " + Words.count(left, "vedette counter") + " left, and that takes " + wanted + ".");
        Refusal.unless(
                side.units().size() < LONGEST_ROSTER,
                "roster-full",
                "With the vedettes that have come and gone, your roster has reached its limit of " + LONGEST_ROSTER
                        + " units.");
    }

    static void offer(Battle battle, Side side, Offers offers) {
        if (!Refusal.passes(() -> {
            VedettePosts.requireMoment(battle, side.id());
            requireCounters(battle, side, 1);
        })) {
            return;
        }
        Predicate<Unit> present = present(battle, side.id());
        List<Unit> able = Refusal.passing(side.units(), unit -> check(battle, side, unit, present));
        int most = able.stream().mapToInt(DetachVedettes::spare).max().orElse(0);
        able.stream()
                .findFirst()
                .map(first -> Form.of(new DetachVedettes(first.id(), List.of(spare(first))))
                        .oneOf("unit", Unit.choices(able))
                        .between(
                                "strengths",
                                1,
                                Math.min(
                                        most,
                                        battle.settings(VedettesSettings.class).left(side)))
                        .between("strengths/*", 1, most))
                .ifPresent(form -> offers.add("Send out vedettes", form));
    }

    @Doc("A unit sent out vedettes. Secret in set-up, and where forces are hidden.")
    @News(2)
    public record VedettesDetached(Seat side, UnitId unit, List<UnitId> vedettes, List<Integer> strengths)
            implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            Battle noted = battle.inSetup()
                    ? VedettePosts.withRaised(battle, side, Frozen.concat(VedettePosts.raised(battle, side), vedettes))
                    : battle;
            return VedettePosts.change(
                    noted, posts -> Frozen.plus(posts, new VedettePosts.VedettePost(side, unit, vedettes, 0)));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side, unit) + " sent out " + Words.count(vedettes.size(), "vedette") + ".";
        }
    }
}
