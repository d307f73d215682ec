package muster.infra.notices;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import muster.battle.Battle;
import muster.battle.result.FromCampaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Entry;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Task;
import muster.game.desk.FinishRerun;
import muster.game.form.LocalId;
import muster.infra.games.Appended;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;

/** Compares the to-do lists before and after one transaction, to find who newly has something to do. */
final class Calls {
    /** A task, with the game in which it is to be done. */
    record Call(GameRef<?> game, Task task) {
        /** For a task of the campaign's or lone battle's own list. */
        static Call in(GameRef<?> root, Task task) {
            LocalId battle = task.battle();
            return new Call(battle == null ? root : root.member(battle.within(root.id())), task);
        }

        Occasion occasion() {
            return new Occasion(game, task.seat(), task.occasion());
        }
    }

    private record Occasion(GameRef<?> game, Seat seat, String occasion) {}

    /** Each game that was written to, as it stood before. */
    private final Map<GameRef<?>, Game<?>> before = new LinkedHashMap<>();

    /** Those whom a rerun leaves awaited may have another position before them, so they are called again. */
    private final Set<GameRef<?>> playedAgain = new HashSet<>();

    void note(Appended<?> appended) {
        before.putIfAbsent(appended.game(), appended.written().before());
        Entry entry = appended.written().entry();
        if (!entry.eventsOf(FinishRerun.RerunFinished.class).isEmpty()
                || !entry.eventsOf(FromCampaign.RerunFollowed.class).isEmpty()) {
            playedAgain.add(appended.game());
        }
    }

    @SuppressWarnings("unchecked") // Each is stored under its own reference.
    <P> Game<P> before(GameRef<P> game, GameTransaction transaction) {
        return before.containsKey(game) ? (Game<P>) before.get(game) : transaction.lastUnbroken(game);
    }

    /** The most pressing first. */
    <P> List<Call> fresh(GameRef<P> root, GameTransaction transaction) {
        if (before.isEmpty()) {
            return List.of();
        }
        Set<BattleKey> battles = new LinkedHashSet<>();
        before.keySet().forEach(game -> Optional.ofNullable(game.key()).ifPresent(battles::add));
        Game<P> was = before(root, transaction);
        Game<P> now = transaction.head(root);
        if (!was.desk().secrets().equals(now.desk().secrets())) {
            // A blind umpire learns of a dispute in a hidden battle when its year opens.
            battles.addAll(transaction.battlesBeforeTheDesk());
        }

        Set<Occasion> told = calls(root, was, battles, battle -> before(battle, transaction)).stream()
                .filter(call -> call.task().type() == Task.TaskType.PROPOSAL
                        || !(playedAgain.contains(root) || playedAgain.contains(call.game())))
                .map(Call::occasion)
                .collect(Collectors.toSet());
        return calls(root, now, battles, transaction::lastUnbroken).stream()
                .filter(call -> !told.contains(call.occasion()))
                .sorted(Comparator.comparing(call -> call.task().type()))
                .toList();
    }

    /** The campaign's list, and each battle's own, which adds whose turn it is at the table. */
    private static <P> List<Call> calls(
            GameRef<P> root, Game<P> game, Set<BattleKey> keys, Function<GameRef<Battle>, Game<Battle>> stateOf) {
        Map<BattleKey, Game<Battle>> battles = new LinkedHashMap<>();
        List<Call> calls = new ArrayList<>();
        for (BattleKey key : keys) {
            GameRef<Battle> ref = root.battle(key);
            Game<Battle> battle = stateOf.apply(ref);
            if (battle.head() > 0) {
                battles.put(key, battle);
                ref.tasks(battle, Map.of()).stream()
                        .filter(task -> task.type() == Task.TaskType.BATTLE)
                        .forEach(task -> calls.add(new Call(ref, task)));
            }
        }
        // The campaign's come first, since they say more: to fight a battle, and not only to set it up.
        calls.addAll(
                0,
                root.tasks(game, battles).stream()
                        .filter(Task::awaited)
                        .map(task -> Call.in(root, task))
                        .toList());
        return calls;
    }
}
