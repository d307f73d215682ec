package club.flankmarch;

import java.util.HashSet;
import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Phase;
import muster.battle.Question;
import muster.battle.RuleSettings;
import muster.battle.RuleState;
import muster.battle.RuleSystem;
import muster.battle.RuleView;
import muster.battle.SettingsCheck;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Trait;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.Arrivals;
import muster.battle.units.Casualties;
import muster.battle.units.HeldUnits;
import muster.game.Action;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.PlayEvent;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.Sight;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

/** A club's own rule system, built outside Muster. Units march round a secret flank, and dice to arrive. */
public final class FlankMarch extends RuleSystem<FlankMarch.FlankSettings, FlankMarch.FlankState> {
    private static final String ID = "flank-march";
    private static final Trait<Integer> STRAGGLERS = Trait.whole("stragglers", 0, 10).orElse(0);

    @Doc("The settings of `flank-march`.")
    public record FlankSettings(Seat side, @Range(min = 1) List<UnitId> units, @Default("4") @Range(min = 1, max = 6) int arrivesOn)
            implements RuleSettings {}

    public record FlankState(@Nullable Zone flank) implements RuleState {}

    @Doc("The flank, for those who know it.")
    public record FlankView(@Nullable Zone flank) implements RuleView {}

    public FlankMarch() {
        super(ID, FlankSettings.class, FlankState.class, FlankView.class, ChooseFlank.class, LookForMarch.class);
    }

    @Override
    public String name() {
        return "Flank march";
    }

    @Override
    public String summary() {
        return "Units march round a secret flank, and dice to arrive.";
    }

    @Override
    public List<Trait<?>> traits() {
        return List.of(STRAGGLERS);
    }

    @Override
    public FlankState start(Battle battle) {
        return new FlankState(null);
    }

    @Override
    public void check(Battle battle, Faults faults) {
        SettingsCheck.side(battle, settings(battle).side(), "/side", faults)
                .ifPresent(side -> SettingsCheck.units(side, settings(battle).units(), new HashSet<>(), "/units", faults));
    }

    @Override
    public List<UnitId> holds(Battle battle, Side side) {
        return side.id().equals(settings(battle).side()) ? settings(battle).units() : List.of();
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (event instanceof Arrivals.UnitsArrived arrived) {
            draft.play().side(arrived.side()).units(arrived.units())
                    .forEach(unit -> Casualties.inflict(draft, arrived.side(), unit.id(), STRAGGLERS.of(unit)));
        }
    }

    @Override
    public List<Question> questions(Battle battle) {
        return battle.inSetup() && state(battle).flank() == null
                ? List.of(new Question(settings(battle).side(), "choose a flank",
                        Action.of("Choose a flank", Form.of(new ChooseFlank(Zone.LEFT)))))
                : List.of();
    }

    @Override
    public List<Action> actions(Battle battle, Sight sight) {
        return Refusal.passes(() -> LookForMarch.check(battle, sight.seat()))
                ? List.of(Action.of("Look for the march", new LookForMarch())
                        .withChance((7 - settings(battle).arrivesOn()) / 6.0))
                : List.of();
    }

    @Override
    public RuleView view(Battle battle, Sight sight) {
        return new FlankView(sight.knows(settings(battle).side()) ? state(battle).flank() : null);
    }

    @Doc("Chooses the flank, in secret.")
    public record ChooseFlank(Zone flank) implements BattleCommand, SecretChoice {
        @Override
        public void decide(Draft<Battle> draft) {
            Seat side = Checks.ownSide(draft).id();
            Checks.settingUp(draft.play(), side);
            draft.confide(side, new FlankChosen(side, flank));
        }

        @Doc("A side chose its flank. Secret.")
        public record FlankChosen(Seat side, Zone flank) implements SideEvent {
            @Override
            public Battle apply(Battle battle) {
                return battle.changeState(FlankState.class, old -> new FlankState(flank));
            }

            @Override
            public String summary(Battle battle) {
                return battle.nameOf(side) + " chose a flank.";
            }
        }
    }

    @Doc("In your movement phase, dices for the march.")
    public record LookForMarch() implements BattleCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            Battle battle = draft.play();
            check(battle, draft.seat());
            FlankSettings settings = battle.settings(FlankSettings.class);
            boolean comes = draft.roll("the flank march", Die.D6) >= settings.arrivesOn();
            draft.emit(new MarchSought(settings.side(), comes));
            if (comes) {
                Arrivals.bringOn(draft, settings.side(), settings.units(), "the flank", battle.state(FlankState.class).flank());
            }
        }

        static void check(Battle battle, Seat seat) {
            FlankSettings settings = battle.settings(FlankSettings.class);
            Refusal.unless(
                    seat.equals(settings.side()) && !HeldUnits.waiting(battle, seat, settings.units(), ID).isEmpty(),
                    "no-march",
                    "You have nothing on the march.");
            Checks.inPhase(battle, seat, Phase.MOVEMENT, "look for the march");
        }

        @Doc("A side looked for its march.")
        public record MarchSought(Seat side, boolean comes) implements SideEvent {
            @Override
            public Battle apply(Battle battle) {
                return battle;
            }

            @Override
            public String summary(Battle battle) {
                return battle.nameOf(side) + (comes ? " saw its march come." : " looked in vain.");
            }
        }
    }
}
