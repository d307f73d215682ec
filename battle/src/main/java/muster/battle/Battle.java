package muster.battle;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import muster.battle.result.Allies;
import muster.battle.result.Outcome;
import muster.battle.result.Report;
import muster.battle.result.Result;
import muster.game.Draft;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.game.form.Keyed;
import org.jspecify.annotations.Nullable;

/**
 * A battle's play. The rules that change it live with their commands and events.
 *
 * @param version of the rules, under which it is read
 */
public record Battle(
        Terms terms,
        List<Side> sides,
        Clock clock,
        Keyed<RuleSettings> settings,
        Keyed<RuleState> states,
        Outcome outcome,
        int version) {

    static final Battle BLANK = new Battle(
            new Terms("", Terms.DiceMode.SERVER, List.of(), null, null),
            List.of(),
            Clock.SETUP,
            Keyed.none(),
            Keyed.none(),
            Outcome.OPEN,
            Referee.RULES_VERSION);

    /** As {@link Draft#uses}, for the hooks that have no draft. */
    public boolean uses(RuleChange change) {
        return change.holdsIn(version);
    }

    public Battle under(int next) {
        return new Battle(terms, sides, clock, settings, states, outcome, next);
    }

    public Optional<Side> findSide(Seat id) {
        return Frozen.first(sides, side -> side.id().equals(id));
    }

    public Side side(Seat id) {
        return findSide(id).orElseThrow(() -> Refusal.of("no-such-side", "This battle has no side '" + id + "'."));
    }

    public Side enemyOf(Seat id) {
        return sides.get(sides.get(0).id().equals(id) ? 1 : 0);
    }

    public String nameOf(Seat id) {
        return outcome.allies().find(id).map(Allies.Ally::name).orElseGet(() -> side(id).name());
    }

    /** A unit and its side, for a summary: "Guard (French)". */
    public String nameOf(Seat id, UnitId unit) {
        return side(id).unit(unit).name() + " (" + nameOf(id) + ")";
    }

    public int turn() {
        return clock.turn();
    }

    public boolean inSetup() {
        return clock.stage() == Clock.Stage.SETUP;
    }

    /** In set-up, or before the last turn is over. */
    public boolean underWay() {
        return inSetup() || clock.inPlay() != null;
    }

    public boolean ended() {
        return clock.stage() == Clock.Stage.ENDED;
    }

    /** The rule systems in use, in the order in which their hooks run. */
    public List<RuleSystem<?, ?>> systems() {
        return Frozen.without(RuleSystems.all(), system -> !uses(system));
    }

    boolean uses(RuleSystem<?, ?> system) {
        return settings.byId().containsKey(system.id());
    }

    public <S extends RuleSettings> Optional<S> findSettings(Class<S> type) {
        return settings.find(type);
    }

    public <S extends RuleSettings> S settings(Class<S> type) {
        return findSettings(type).orElseThrow();
    }

    public <T extends RuleState> T state(Class<T> type) {
        return states.find(type).orElseThrow();
    }

    public <T extends RuleState> Battle changeState(Class<T> type, UnaryOperator<T> change) {
        return withRules(settings, states.with(RuleSystems.REGISTRY.owning(type).id(), change.apply(state(type))));
    }

    public Battle changeSide(Seat id, UnaryOperator<Side> change) {
        return withSides(Frozen.change(sides, side -> side.id().equals(id), change));
    }

    public Battle changeUnits(Seat id, Collection<UnitId> units, UnaryOperator<Unit> change) {
        Set<UnitId> wanted = new HashSet<>(units);
        return changeSide(
                id, side -> side.withUnits(Frozen.change(side.units(), unit -> wanted.contains(unit.id()), change)));
    }

    public Battle changeUnit(Seat id, UnitId unit, UnaryOperator<Unit> change) {
        return changeUnits(id, List.of(unit), change);
    }

    public Battle withSides(List<Side> next) {
        return new Battle(terms, next, clock, settings, states, outcome, version);
    }

    public Battle with(Terms next) {
        return new Battle(next, sides, clock, settings, states, outcome, version);
    }

    public Battle with(Clock next) {
        return new Battle(terms, sides, next, settings, states, outcome, version);
    }

    public Battle withRules(Keyed<RuleSettings> nextSettings, Keyed<RuleState> nextStates) {
        return new Battle(terms, sides, clock, nextSettings, nextStates, outcome, version);
    }

    public Battle withReport(@Nullable Report next) {
        return with(outcome.with(next));
    }

    public Battle with(Outcome next) {
        return new Battle(terms, sides, clock, settings, states, next, version);
    }

    public @Nullable Report report() {
        return outcome.report();
    }

    public @Nullable Result result() {
        return outcome.result();
    }

    public Battle endedWith(Result next) {
        return new Battle(
                terms, sides, clock.stopped(Clock.Stage.ENDED, turn()), settings, states, outcome.ended(next), version);
    }

    /** Whether its units are a campaign's, which both sides know and neither can replace. */
    public boolean ofArmies() {
        return terms.origin() != null && !outcome.staging().ownLists();
    }
}
