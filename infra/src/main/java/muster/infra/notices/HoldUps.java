package muster.infra.notices;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.battle.Battle;
import muster.campaign.state.battles.BattleKey;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Task;
import muster.infra.games.GameRef;
import muster.infra.store.GameTransaction;

/** Finds whom a game's running deadline waits for. */
final class HoldUps {
    private HoldUps() {}

    private record Late(GameRef<?> game, Seat seat) {}

    /**
     * For each seat that holds up play, a task by which it does: one that all may know of, if there is any. Where guest generals
     * have notices, it gives the same for each battle.
     */
    static <P> List<Calls.Call> of(GameRef<P> root, GameTransaction transaction) {
        Game<P> game = transaction.head(root);
        if (game.desk().halt().runningDeadline() == null) {
            return List.of();
        }
        Map<BattleKey, Game<Battle>> battles = new LinkedHashMap<>();
        root.unsettled(game.play()).forEach(key -> battles.put(key, transaction.lastUnbroken(root.battle(key))));
        Map<Late, Calls.Call> calls = new LinkedHashMap<>();
        for (Task task : root.tasks(game, battles)) {
            if (task.blocking()) {
                add(calls, new Calls.Call(root, task));
                if (transaction.hasSubscribedGuests()) {
                    add(calls, Calls.Call.in(root, task));
                }
            }
        }
        return List.copyOf(calls.values());
    }

    private static void add(Map<Late, Calls.Call> calls, Calls.Call call) {
        calls.merge(
                new Late(call.game(), call.task().seat()),
                call,
                (first, later) -> first.task().secret() ? later : first);
    }
}
