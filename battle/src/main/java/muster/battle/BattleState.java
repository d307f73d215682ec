package muster.battle;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import muster.battle.result.Allies;
import muster.battle.result.CorrectedResult;
import muster.battle.result.PendingLosses;
import muster.battle.result.Report;
import muster.battle.result.Result;
import muster.battle.result.ResultView;
import muster.battle.result.SideLosses;
import muster.battle.result.Staging;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Keyed;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc("What one seat knows of a battle.")
public record BattleState(
        String name,
        Terms.DiceMode dice,
        Clock.Stage stage,
        @Doc("0 in set-up.") int turn,
        @Doc("The calendar's name for this turn.") @Nullable String turnName,
        List<String> calendar,
        @Doc("1, unless a rule has delayed the start.") int firstTurn,
        @Nullable Integer lastTurn,
        @JsonInclude @Nullable Seat inPlay,
        @JsonInclude @Nullable Phase phase,

        @Doc("What must be answered before play can go on.") List<QuestionView> questions,
        List<SideView> sides,
        Keyed<RuleView> rules,

        @Doc("A result that awaits the other side's word.") @Nullable
        Report report,

        @Doc("The sides that have asked to settle by dice.") List<Seat> forDice,
        @JsonInclude @Nullable ResultView result,
        @Doc("Set in a campaign's battle.") Terms.@Nullable Origin origin,

        @Doc("Set where other countries' elements fight for a side.") @Nullable
        Allies allies,

        @Doc("Set where its campaign has laid down more than the rosters.") @Nullable
        Staging staging,

        @Doc("Set where its campaign has corrected or annulled the `result`. This is what counts.") @Nullable
        CorrectedResult correction,

        @Doc("Which units `report` would take, as far as the seat knows them.") @Nullable
        List<SideLosses> pendingLosses,

        @Doc("Set with `result`: the entry that reported it, or else that ended the battle.") @Nullable
        Integer reportedAt) {

    public record QuestionView(Seat side, String what) {}

    @Doc("A side, with all its units for its own player, and for others those that they have seen.")
    public record SideView(
            Seat id,
            String name,
            int command,
            boolean bot,
            boolean ready,
            SortedMap<Zone, WingState> wings,
            List<UnitView> units) {}

    public record UnitView(
            UnitId id,
            String name,
            Arm arm,
            Size size,
            Status status,
            Zone zone,
            int strength,
            int lost,
            SortedMap<String, Scalar> traits,
            @Nullable Seat country,
            @Nullable String army) {
        static UnitView of(Unit unit) {
            UnitSetup listed = unit.listed();
            return new UnitView(
                    unit.id(),
                    unit.name(),
                    unit.arm(),
                    unit.size(),
                    unit.status(),
                    unit.zone(),
                    unit.strength(),
                    unit.lost(),
                    listed.traits(),
                    listed.country(),
                    listed.army());
        }
    }

    static BattleState of(Battle battle, Sight eyes) {
        Sight sight = battle.ended() ? eyes.seeingAll() : eyes;
        Terms terms = battle.terms();
        Clock clock = battle.clock();
        List<Question> questions = Question.pending(battle);
        Staging staging = battle.outcome().staging().seenBy(sight);
        return new BattleState(
                terms.name(),
                terms.dice(),
                clock.stage(),
                clock.turn(),
                terms.nameOfTurn(clock.turn()).orElse(null),
                terms.calendar(),
                terms.firstTurn(),
                terms.lastTurn(),
                clock.inPlay(),
                clock.phase(),
                questions.stream()
                        .filter(question -> !battle.inSetup() || sight.knows(question.side()))
                        .map(question -> new QuestionView(question.side(), question.what()))
                        .toList(),
                battle.sides().stream().map(side -> view(side, sight)).toList(),
                new Keyed<>(Frozen.index(battle.systems(), RuleSystem::id, system -> system.view(battle, sight))),
                battle.report(),
                battle.outcome().forDice(),
                ResultView.of(battle).orElse(null),
                terms.origin(),
                battle.outcome().allies().countries().isEmpty()
                        ? null
                        : battle.outcome().allies(),
                staging.equals(Staging.NONE) ? null : staging,
                battle.outcome().correction(),
                PendingLosses.ofReport(battle, sight),
                Optional.ofNullable(battle.result()).map(Result::reportedAt).orElse(null));
    }

    private static SideView view(Side side, Sight sight) {
        return new SideView(
                side.id(),
                side.name(),
                side.command(),
                side.bot(),
                side.ready(),
                Frozen.index(List.of(Zone.values()), zone -> zone, side::wing),
                side.knownTo(sight).stream().map(UnitView::of).toList());
    }
}
