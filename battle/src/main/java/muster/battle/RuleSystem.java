package muster.battle;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import muster.game.Action;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.GameSystem;
import muster.game.PlayEvent;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Vocabulary;

/**
 * One set of published rules that a battle can use. It keeps no fields: its settings and state lie in the
 * {@link Battle}. Every hook but {@link #start} and {@link #view} does nothing unless overridden.
 */
public abstract class RuleSystem<S extends RuleSettings, T extends RuleState> extends GameSystem<S> {
    private final Class<T> stateType;

    /** {@code holders} are its commands, events and changes; those nested in one come with it. */
    protected RuleSystem(
            String id, Class<S> settings, Class<T> state, Class<? extends RuleView> view, Class<?>... holders) {
        this(id, settings, state, view, Vocabulary.of(holders));
    }

    protected RuleSystem(String id, Class<S> settings, Class<T> state, Class<? extends RuleView> view, Vocabulary own) {
        super(
                id,
                settings,
                own.withKey(RuleSettings.class, id, settings)
                        .withKey(RuleState.class, id, state)
                        .withKey(RuleView.class, id, view));
        this.stateType = state;
    }

    public final S settings(Battle battle) {
        return battle.settings(settingsType());
    }

    public final T state(Battle battle) {
        return battle.state(stateType);
    }

    /** The traits that it reads. */
    public List<Trait<?>> traits() {
        return List.of();
    }

    /** Such a system can't be used in a campaign, where every unit is an army's element. */
    public boolean createsUnits() {
        return false;
    }

    /** Its state before anything has happened. The battle has its settings, sides and rosters. */
    public abstract T start(Battle battle);

    /** Notes what is wrong with its settings, with pointers from their root. It runs again whenever a side enlists. */
    public void check(Battle battle, Faults faults) {}

    /** The side's units that it keeps off the table at the start, or brings on later. No two systems may hold one. */
    public List<UnitId> holds(Battle battle, Side side) {
        return List.of();
    }

    /** Those that it {@link #holds} because it took them off the table. No system brings one on until it leaves this list. */
    public List<UnitId> sentAway(Battle battle, Side side) {
        return List.of();
    }

    /** In entry 1, which may roll. */
    public void onCreated(Draft<Battle> draft) {}

    /** Once both sides are ready, before the units that no system holds go on the table. */
    public void onStart(Draft<Battle> draft) {}

    /** After every {@link #onStart}, lets it put out a side's opening line in its own way. The core deploys what it leaves. */
    public void onDeployment(Draft<Battle> draft, Seat side) {}

    public void onTurnStart(Draft<Battle> draft) {}

    public void onPhaseStart(Draft<Battle> draft, Seat side, Phase phase) {}

    public void onPhaseEnd(Draft<Battle> draft, Seat side, Phase phase) {}

    /** After each event, its own too, while a command is being decided. */
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {}

    /** Replaces the listed order of the sides. */
    public Optional<OrderOfPlay> orderOfPlay() {
        return Optional.empty();
    }

    /** Refuses a move that its rules forbid. {@code to} is the unit's own zone unless it crosses into another. */
    public void checkMove(Battle battle, Side side, Unit unit, Zone to) {}

    /** The answers that it waits for. */
    public List<Question> questions(Battle battle) {
        return List.of();
    }

    /** What a side may do beyond answering its questions. Asked until the last turn is over. */
    public void offer(Battle battle, Side side, Offers offers) {}

    /** Its commands for the umpire, which players may also propose, as far as those eyes see. */
    public List<Action> umpireActions(Battle battle, Sight sight) {
        return List.of();
    }

    /** Lets it add its own fields to one of the core's actions. */
    public Action widen(Battle battle, Side side, Action action) {
        return action;
    }

    /** A side's facts that {@code amend} can set right, as far as those eyes see them. The core fixes each form's {@code side}. */
    public List<Form> amendments(Battle battle, Side side, Sight sight) {
        return List.of();
    }

    /** The side's troops that everyone has spotted, without knowing their units. */
    public List<Spotted> spotted(Battle battle, Seat side) {
        return List.of();
    }

    /**
     * Words for the rolls whose purpose doesn't tell a player enough, by what the purpose starts with. {@code {}} stands
     * for the unit or side that the roll is about.
     */
    public Map<String, String> rollLabels() {
        return Map.of();
    }

    /** Where a unit stands, if its zone doesn't say, as the heading of a list: "The Reserve". */
    public Optional<String> placeOf(Battle battle, Seat side, Unit unit) {
        return Optional.empty();
    }

    /** Victory points by side, for the result. */
    public SortedMap<Seat, Integer> points(Battle battle) {
        return Frozen.noMap();
    }

    /** What those eyes know. Once the battle has ended they see all. */
    public abstract RuleView view(Battle battle, Sight sight);
}
