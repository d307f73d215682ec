package muster.battle.setup;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.BattleEvent;
import muster.battle.Battles;
import muster.battle.RuleSettings;
import muster.battle.RuleSystem;
import muster.battle.Side;
import muster.battle.Terms;
import muster.battle.result.Allies;
import muster.battle.result.Staging;
import muster.battle.setup.Enlist.UnitsEnlisted;
import muster.game.Audience;
import muster.game.Citation;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Founding;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Keyed;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Creates a battle. A campaign's battle has its `origin`, and cites the entry that opened it.")
public record CreateBattle(
        BattleSetup setup,
        Terms.@Nullable Origin origin,
        @Nullable Citation cause,
        @Nullable Allies allies,
        @Nullable Staging staging)
        implements BattleCommand, Founding {
    public CreateBattle(BattleSetup setup, Terms.@Nullable Origin origin, @Nullable Citation cause) {
        this(setup, origin, cause, null, null);
    }

    public static CreateBattle alone(BattleSetup setup) {
        return new CreateBattle(setup, null, null);
    }

    @Override
    public boolean mayComeFrom(Seat seat) {
        return seat.equals(origin == null ? Seat.HOST : Seat.SERVER);
    }

    @Override
    public void precheck(Faults faults) {
        SetupCheck.sides(setup, faults);
    }

    @Override
    public void decide(Draft<Battle> draft) {
        Faults faults = new Faults();
        precheck(faults);
        for (int i = 0; origin == null && i < setup.sides().size(); i++) {
            setup.sides().get(i).id().checkAsNew(draft, "/sides/" + i + "/id", faults);
        }
        if (faults.none()) {
            SetupCheck.rules(
                    preview().under(draft.play().version()),
                    faults.under("/rules"),
                    side -> faults.under("/sides/" + side));
        }
        faults.refuseIfAny("faulty-setup");

        draft.seat(setup.sides().stream().map(BattleSetup.SideSetup::id).toList(), setup.umpire());
        layOut(draft);
    }

    /** All but the seats and the seed. */
    void layOut(Draft<Battle> draft) {
        draft.emit(created());
        if (allies != null) {
            draft.emit(new Allies.AlliesJoined(allies));
        }
        if (staging != null) {
            staging.announce(draft);
        }
        setup.sides().forEach(side -> draft.confide(side.id(), new UnitsEnlisted(side.id(), side.units())));
        // Settings can name hidden units and secret turns. Each system's view shows a side its own part.
        draft.emit(new RulesAgreed(setup.rules()), Audience.NOBODY);
        draft.play().systems().forEach(system -> system.onCreated(draft));
    }

    /** The battle as it would stand, with no system started. */
    public Battle preview() {
        Battle battle = created().apply(Battles.KIND.blank());
        for (BattleSetup.SideSetup side : setup.sides()) {
            battle = new UnitsEnlisted(side.id(), side.units()).apply(battle);
        }
        return new RulesAgreed(setup.rules()).apply(battle);
    }

    private BattleCreated created() {
        return new BattleCreated(
                setup.name(),
                setup.dice(),
                setup.sides().stream()
                        .map(side -> new General(side.id(), side.title(), side.command(), side.bot()))
                        .toList(),
                List.copyOf(setup.rules().byId().keySet()),
                setup.calendar(),
                setup.lastTurn(),
                origin);
    }

    @Doc("What everyone knows of a side from the start.")
    public record General(Seat id, String name, int command, boolean bot) {}

    @Doc("A battle was created.")
    @News(0)
    public record BattleCreated(
            String name,
            Terms.DiceMode dice,
            List<General> sides,
            List<String> systems,
            List<String> calendar,
            @Nullable Integer lastTurn,
            Terms.@Nullable Origin origin)
            implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(new Terms(name, dice, calendar, lastTurn, origin))
                    .withSides(sides.stream()
                            .map(side -> new Side(
                                    side.id(),
                                    side.name(),
                                    side.command(),
                                    side.bot(),
                                    false,
                                    List.of(),
                                    Frozen.noMap()))
                            .toList());
        }

        @Override
        public String summary(Battle battle) {
            return name + " was set up between " + Words.list(sides, General::name) + ".";
        }
    }

    @Doc("The rule systems' settings, with every default written in. Secret, since they may name hidden units.")
    @News(0)
    public record RulesAgreed(Keyed<RuleSettings> rules) implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            Battle set = battle.withRules(rules, Keyed.none());
            return set.withRules(
                    rules, new Keyed<>(Frozen.index(set.systems(), RuleSystem::id, system -> system.start(set))));
        }

        @Override
        public String summary(Battle battle) {
            return "The rule systems were fixed: "
                    + Words.list(List.copyOf(rules.byId().keySet())) + ".";
        }
    }
}
