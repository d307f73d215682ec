package muster.battle;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import muster.battle.result.AnswerResult;
import muster.battle.result.Claim;
import muster.battle.result.Report;
import muster.battle.result.SettleByDice;
import muster.game.Action;
import muster.game.Seat;
import muster.game.Task;
import muster.game.form.Words;

/** What a battle waits for from one side. */
final class BattleTasks {
    private BattleTasks() {}

    static List<Task> of(Battle battle, Seat seat) {
        if (battle.ended()) {
            return List.of();
        }
        if (battle.findSide(seat).isEmpty()) {
            return answer(battle, seat, AnswerResult.offerAlly(battle, seat));
        }
        List<Task> tasks = new ArrayList<>(answer(battle, seat, AnswerResult.offer(battle, seat)));
        Side enemy = battle.enemyOf(seat);

        if (battle.outcome().forDice().contains(enemy.id()) && !enemy.bot()) {
            tasks.add(Task.of(
                    Task.TaskType.RESULT,
                    enemy.name() + " asks to settle it by dice.",
                    new Task.TaskAnswer("Settle by dice", new SettleByDice())));
        }
        Question.pending(battle).stream()
                .filter(question -> question.side().equals(seat))
                .forEach(question -> tasks.add(Task.of(Task.TaskType.QUESTION, "You must " + question.what() + ".")));
        if (tasks.isEmpty() && BattleState.waitingFor(battle).contains(seat)) {
            tasks.add(Task.of(Task.TaskType.BATTLE, nextStep(battle, seat)));
        }
        return tasks;
    }

    private static String nextStep(Battle battle, Seat seat) {
        Seat inPlay = battle.clock().inPlay();
        if (battle.report() != null) {
            return "A bot has the other side now, so report the result again to end the battle.";
        }
        if (inPlay == null) {
            return battle.inSetup() ? "Set up, and say that you are ready." : "Report the result.";
        }
        String phase = Words.of(requireNonNull(battle.clock().phase())) + " phase";
        return inPlay.equals(seat)
                ? "It is your " + phase + "."
                : "Play the " + phase + " of " + battle.nameOf(inPlay) + ".";
    }

    private static List<Task> answer(Battle battle, Seat seat, List<Action> offered) {
        Task.TaskAnswer[] answers = offered.stream()
                .filter(action -> !(action.example() instanceof AnswerResult.Concede))
                .map(action -> new Task.TaskAnswer(action.label(), action.example()))
                .toArray(Task.TaskAnswer[]::new);
        Report report = battle.report();
        return report == null || answers.length == 0
                ? List.of()
                : List.of(Task.of(
                        Task.TaskType.RESULT, Claim.of(battle, report, seat) + " It awaits your answer.", answers));
    }
}
