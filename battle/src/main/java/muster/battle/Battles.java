package muster.battle;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import muster.battle.clock.EndPhase;
import muster.battle.clock.EndTurn;
import muster.battle.clock.Turns;
import muster.battle.result.Allies;
import muster.battle.result.AnswerResult;
import muster.battle.result.CallResult;
import muster.battle.result.Consent;
import muster.battle.result.CorrectedResult;
import muster.battle.result.Detachments;
import muster.battle.result.DiceBattle;
import muster.battle.result.Ending;
import muster.battle.result.FromCampaign;
import muster.battle.result.ReportResult;
import muster.battle.result.ReportedFacts;
import muster.battle.result.Result;
import muster.battle.result.SettleByDice;
import muster.battle.result.Staging;
import muster.battle.setup.CreateBattle;
import muster.battle.setup.Enlist;
import muster.battle.setup.Ready;
import muster.battle.setup.RestageBattle;
import muster.battle.units.Arrivals;
import muster.battle.units.Casualties;
import muster.battle.units.MoveUnit;
import muster.battle.units.ReportLoss;
import muster.battle.units.ReportWing;
import muster.battle.units.SetUnit;
import muster.game.Action;
import muster.game.Better;
import muster.game.Command;
import muster.game.Draft;
import muster.game.Due;
import muster.game.Game;
import muster.game.Kind;
import muster.game.PlayCommand;
import muster.game.PlayEvent;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.SubjectRules;
import muster.game.Submission;
import muster.game.Task;
import muster.game.When;
import muster.game.desk.BattleReports;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Tagged;
import muster.game.form.Vocabulary;
import muster.game.form.Words;

/** Battles, as a kind of game. */
public final class Battles implements Kind<Battle> {
    public static final Battles KIND = new Battles();

    private Battles() {}

    /** Whether people have played it, or begun to. */
    public static boolean atTheTable(Game<Battle> game) {
        Result result = game.play().result();
        return result == null
                ? game.desk().timeline().lastMove() > 0 || !game.play().inSetup()
                : result.how() != Result.How.DICE && result.how() != Result.How.ANNULLED;
    }

    @Override
    public String name() {
        return "battle";
    }

    @Override
    public Class<Battle> playType() {
        return Battle.class;
    }

    @Override
    public Class<? extends Record> viewType() {
        return BattleState.class;
    }

    @Override
    public Vocabulary vocabulary() {
        return Vocabulary.of(
                        CreateBattle.class,
                        RestageBattle.class,
                        Enlist.class,
                        Ready.class,
                        Turns.class,
                        EndPhase.class,
                        EndTurn.class,
                        MoveUnit.class,
                        ReportLoss.class,
                        ReportWing.class,
                        Arrivals.class,
                        Casualties.class,
                        SetUnit.class,
                        ReportResult.class,
                        AnswerResult.class,
                        Ending.class,
                        SettleByDice.class,
                        DiceBattle.class,
                        FromCampaign.class,
                        CorrectedResult.class,
                        CallResult.class,
                        Allies.class,
                        Consent.class,
                        Staging.class,
                        ReportedFacts.class,
                        Detachments.class,
                        BattleReports.class)
                .and(RuleSystems.vocabulary());
    }

    @Override
    public Battle blank() {
        return Battle.BLANK;
    }

    @Override
    public Battle under(Battle battle, int rules) {
        return battle.under(rules);
    }

    @Override
    public SubjectRules<Battle> subjects() {
        return new BattleSubjects();
    }

    @Override
    public When when(Battle battle) {
        Phase phase = battle.clock().phase();
        return new When(null, null, battle.turn(), phase == null ? null : Words.of(phase));
    }

    @Override
    public boolean over(Battle battle) {
        return battle.ended();
    }

    @Override
    public String title(Battle battle) {
        return battle.terms().name();
    }

    @Override
    public Optional<String> nameOf(Battle battle, Seat seat) {
        return battle.findSide(seat)
                .map(Side::name)
                .or(() -> battle.outcome().allies().find(seat).map(Allies.Ally::name));
    }

    @Override
    public List<Seat> allies(Battle battle) {
        return battle.outcome().allies().countries().stream()
                .map(Allies.Ally::id)
                .toList();
    }

    @Override
    public Optional<Seat> sideOfAlly(Battle battle, Seat ally) {
        Allies allies = battle.outcome().allies();
        return allies.haveASay() ? allies.find(ally).map(Allies.Ally::side) : Optional.empty();
    }

    /** Where bots general both sides, whoever holds a side's token still works the table. */
    @Override
    public List<Seat> voters(Battle battle) {
        boolean allBots = battle.sides().stream().allMatch(Side::bot);
        return battle.sides().stream()
                .filter(side -> allBots || !side.bot())
                .map(Side::id)
                .toList();
    }

    @Override
    public boolean tableDice(Battle battle) {
        return battle.terms().dice() == Terms.DiceMode.TABLE;
    }

    @Override
    public Optional<Better> better(Battle battle, String purpose) {
        return purpose.startsWith(DiceBattle.COMBAT) || Detachments.rollFor(battle, purpose)
                ? Optional.of(Better.HIGH)
                : Better.in(purpose, battle.systems().stream().map(RuleSystem::betterFaces));
    }

    @Override
    public void decide(Draft<Battle> draft, PlayCommand<Battle> command) {
        requireInUse(draft.play(), command);
        command.decide(draft);
    }

    @Override
    public void requireInUse(Battle battle, Tagged record) {
        RuleSystems.REGISTRY.requireInUse(battle::uses, record, name());
    }

    @Override
    public void after(Draft<Battle> draft, PlayEvent<Battle> event) {
        if (!draft.play().ended()) {
            draft.play().systems().forEach(system -> system.after(draft, event));
        }
    }

    @Override
    public Record view(Battle battle, Sight sight) {
        return BattleState.of(battle, sight);
    }

    @Override
    public List<Action> actions(Battle battle, Sight sight) {
        Seat seat = sight.seat();
        boolean player = battle.findSide(seat).isPresent();
        if (battle.ended() || !(player || seat.equals(Seat.UMPIRE))) {
            return AnswerResult.offerAlly(battle, seat);
        }
        List<Action> actions = new ArrayList<>();
        for (Question question : Question.pending(battle)) {
            if (question.side().equals(seat)) {
                actions.add(question.answer().takenByBots());
            }
        }
        if (player) {
            actions.addAll(sidesActions(battle, battle.side(seat), sight));
        }

        actions.add(ReportResult.offer(battle, sight));
        SettleByDice.offer(battle, seat).ifPresent(actions::add);
        return actions;
    }

    @Override
    public List<Action> actionsAt(Game<Battle> game, Sight sight) {
        return Frozen.concat(
                actions(game.play(), sight),
                BattleReports.offers(game.desk(), sight.seat(), Referee.names(this, game.play())));
    }

    /** The systems' actions, and then the core's as the systems have widened them. */
    private static List<Action> sidesActions(Battle battle, Side side, Sight sight) {
        List<RuleSystem<?, ?>> systems = battle.systems();
        Offers offers = new Offers(battle, sight);
        if (battle.underWay()) {
            systems.forEach(system -> system.offer(battle, side, offers));
        }
        List<Action> actions = offers.actions();
        int firstOfCore = actions.size();
        Ready.offer(battle, side, offers);
        Enlist.offer(battle, side, offers);
        if (Refusal.passes(() -> EndPhase.check(battle, side.id()))) {
            offers.add(Action.of("End the phase", new EndPhase()));
            offers.add(Action.of("End the turn", new EndTurn()));
        }
        if (battle.clock().inPlay() != null) {
            offers.reports(MoveUnit::offer, ReportLoss::offer, ReportWing::offer);
        }
        actions.addAll(AnswerResult.offer(battle, side.id()));
        for (RuleSystem<?, ?> system : systems) {
            actions.subList(firstOfCore, actions.size()).replaceAll(action -> system.widen(battle, side, action));
        }
        return actions;
    }

    @Override
    public List<Task> tasks(Battle battle) {
        return BattleTasks.of(battle);
    }

    @Override
    public Optional<String> systemOf(Battle battle, Command command) {
        return RuleSystems.REGISTRY.source(battle::uses, command);
    }

    @Override
    public List<Action> umpireActions(Game<Battle> game, Sight sight) {
        Battle battle = game.play();
        if (!battle.underWay()) {
            return List.of();
        }
        return battle.systems().stream()
                .flatMap(system -> system.umpireActions(battle, sight).stream())
                .toList();
    }

    @Override
    public List<Form> amendments(Battle battle, Sight sight) {
        List<Form> forms = new ArrayList<>();
        addBySide(battle, side -> SetUnit.forms(battle, side, sight), forms);
        Detachments.form(battle).ifPresent(forms::add);
        battle.systems().forEach(system -> addBySide(battle, side -> system.amendments(battle, side, sight), forms));
        return forms;
    }

    private static void addBySide(Battle battle, Function<Side, List<Form>> ofSide, List<Form> forms) {
        for (Side side : battle.sides()) {
            ofSide.apply(side).forEach(form -> forms.add(form.only("side", side.id(), side.name())));
        }
    }

    @Override
    public void requireCorrectable(Battle battle) {
        FromCampaign.requireNotHeld(battle);
    }

    @Override
    public void end(Draft<Battle> draft) {
        Ending.end(draft, null, Result.How.CALLED_OFF);
    }

    /** A bot sees only its seat's actions, and takes the first that is meant for it. */
    @Override
    public Optional<Due> due(Battle battle, boolean paused) {
        return battle.sides().stream()
                .filter(side -> side.bot() && !paused)
                .flatMap(side -> actions(battle, Sight.of(side.id())).stream()
                        .filter(Action::forBots)
                        .map(action -> new Submission(side.id(), Seat.BOT, action.example(), List.of())))
                .findFirst()
                .or(() -> paused ? Optional.empty() : Consent.due(battle))
                .map(Due::of);
    }
}
