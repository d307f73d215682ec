package muster.battle.rules.reactions;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import muster.battle.Arm;
import muster.battle.Battle;
import muster.battle.Side;
import muster.battle.Trait;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Choice;

/** A unit as these rules see it at one moment: its traits, with what has since become of it. */
record Fighter(Battle battle, Seat side, Unit unit) {
    /** A charge needs a straight ride of this many cm. */
    private static final int CHARGE_RIDE = 20;

    private static final Trait<Integer> REACTIVITY =
            Trait.whole("reactivity", 1, 6).neededBy(Fighter::troops);
    private static final Trait<Integer> MELEE = Trait.whole("melee", 0, 100).neededBy(Fighter::troops);
    private static final Trait<Integer> BASES = Trait.whole("bases", 1, 100).neededBy(Fighter::troops);
    private static final Trait<Weight> WEIGHT =
            Trait.word("weight", Weight.class).neededBy(unit -> unit.arm() == Arm.CAVALRY);
    private static final Trait<UnitFormation> FORMATION = Trait.word("formation", UnitFormation.class)
            .orElseGet(unit -> unit.arm() == Arm.SKIRMISHERS ? UnitFormation.SKIRMISH : UnitFormation.LINE)
            .barring(UnitFormation::barred);
    private static final Trait<Boolean> LIGHT = Trait.flag("light").orElseGet(unit -> unit.arm() == Arm.SKIRMISHERS);
    private static final Trait<Integer> COMPANIES =
            Trait.whole("companies", 1, 100).optional();
    private static final Trait<Integer> UNDERSTRENGTH_AT =
            Trait.whole("understrengthAt", 0, 100_000).optional();
    private static final Trait<Integer> SHOTS = Trait.whole("shots", 0, 20).optional();
    static final List<Trait<?>> TRAITS =
            List.of(REACTIVITY, MELEE, BASES, WEIGHT, FORMATION, LIGHT, COMPANIES, UNDERSTRENGTH_AT, SHOTS);

    enum Weight {
        LIGHT(2),
        MEDIUM(3),
        HEAVY(4);

        private final int charge;

        Weight(int charge) {
            this.charge = charge;
        }
    }

    private static boolean troops(Unit unit) {
        return unit.arm() != Arm.LEADER;
    }

    static Fighter of(Battle battle, Seat side, UnitId id) {
        return new Fighter(battle, side, battle.side(side).unit(id));
    }

    /** A unit that a command names, which must be able to take part. */
    static Fighter named(Battle battle, Side side, UnitId id, Sight sight) {
        Fighter fighter = new Fighter(battle, side.id(), side.unitOnTable(id, sight));
        // Attacks are public, so they would give a hidden unit away.
        Refusal.unless(
                fighter.unit().seen(), "still-hidden", fighter.name() + " can't fight until it has been revealed.");
        Refusal.unless(
                rated(fighter.unit()),
                "not-rated",
                fighter.name() + " lacks the traits for a melee: reactivity, melee, bases, and for cavalry weight.");
        return fighter;
    }

    /** All of a side's units that can take part. */
    static List<Fighter> all(Battle battle, Seat side) {
        return battle.side(side).units(unit -> unit.onTable() && unit.seen() && rated(unit)).stream()
                .map(unit -> new Fighter(battle, side, unit))
                .toList();
    }

    /** Leaders need no traits, and units that another system raises may have none. */
    static boolean rated(Unit unit) {
        return Stream.of(REACTIVITY, MELEE, BASES, FORMATION, LIGHT)
                        .allMatch(trait -> trait.find(unit).isPresent())
                && (unit.arm() != Arm.CAVALRY || WEIGHT.find(unit).isPresent());
    }

    static List<Choice> choices(List<Fighter> fighters) {
        return Choice.of(fighters, Fighter::id, Fighter::name);
    }

    UnitId id() {
        return unit.id();
    }

    String name() {
        return unit.name();
    }

    boolean cavalry() {
        return unit.arm() == Arm.CAVALRY;
    }

    boolean artillery() {
        return unit.arm() == Arm.ARTILLERY;
    }

    boolean foot() {
        return unit.arm() == Arm.INFANTRY || unit.arm() == Arm.SKIRMISHERS;
    }

    boolean formsSquare() {
        return battle.uses(RuleChange.SKIRMISHERS_FORM_SQUARE) ? foot() : unit.arm() == Arm.INFANTRY;
    }

    boolean lightInfantry() {
        return foot() && LIGHT.of(unit);
    }

    int reactivity() {
        return REACTIVITY.of(unit);
    }

    int melee() {
        return MELEE.of(unit);
    }

    /** A base stays on the table while it has a soldier. */
    int bases() {
        int first = unit.listed().strength();
        return (unit.strength() * BASES.of(unit) + first - 1) / first;
    }

    int companies() {
        return COMPANIES.find(unit).orElseGet(this::bases);
    }

    UnitFormation formation() {
        return requireNonNullElse(bearing().formation(), FORMATION.of(unit));
    }

    UnitMorale morale() {
        return bearing().morale();
    }

    boolean routed() {
        return morale() == UnitMorale.ROUTED;
    }

    boolean spent() {
        return battle.turn() > 0 && bearing().spentOn() == battle.turn();
    }

    boolean understrength() {
        int percent = ReactionsSettings.of(battle).understrengthBelow();
        return UNDERSTRENGTH_AT
                .find(unit)
                .map(at -> unit.strength() <= at)
                .orElse(unit.strength() * 100 < unit.listed().strength() * percent);
    }

    /** Artillery that is neither limbered nor abandoned. */
    boolean gunsInAction() {
        return artillery() && formation() == UnitFormation.LINE;
    }

    int shots() {
        ReactionsSettings settings = ReactionsSettings.of(battle);
        int usual = artillery() ? settings.canisterShots() : foot() ? settings.infantryShots() : 0;
        return routed() || (artillery() && !gunsInAction())
                ? 0
                : SHOTS.find(unit).orElse(usual);
    }

    boolean shoots() {
        return shots() > 0;
    }

    /** What a straight ride of that length adds to its melee value. */
    int charge(int ride) {
        return cavalry() && ride >= CHARGE_RIDE ? WEIGHT.of(unit).charge : 0;
    }

    private ReactionsState.UnitBearing bearing() {
        return ReactionsState.of(battle).bearing(side, unit.id());
    }

    /** Those of a roll that is made for it. */
    Subject[] subjects() {
        return Subject.owned(Subject.Type.UNIT, unit.id(), side);
    }
}
