package muster.infra.reads;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import muster.battle.Battle;
import muster.game.Game;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Task;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.infra.games.GameRef;
import muster.infra.reads.Todo.TodoItem;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** What waits for a seat. */
public final class Briefings {
    private final Store store;

    public Briefings(Store store) {
        this.store = store;
    }

    /** The most pressing first. A campaign's list includes its battles'. */
    public <P> Todo todo(Caller caller, GameRef<P> game, @Nullable Seat as) {
        GameAccess<P> access = GameAccess.of(store, caller, game);
        Seat seat = access.actingAs(as);
        List<TodoItem> items = new ArrayList<>();
        tasks(game, access.game(), seat).forEach(task -> items.add(TodoItem.of(task, task.summary(), null, caller)));
        game.battlesFor(access.game(), seat, store.log().disputedBattles(game))
                .forEach(battle -> items.addAll(inBattle(battle, seat, caller)));
        items.sort(Comparator.comparing(TodoItem::type));
        return new Todo(items);
    }

    private static <P> List<Task> tasks(GameRef<P> ref, Game<P> game, Seat seat) {
        return Referee.tasks(ref.kind(), game.under(ref.kind(), Referee.RULES_VERSION), game.sightOf(ref.kind(), seat));
    }

    /** A battle that runs is still to be settled, whoever's turn it is at the table. */
    private List<TodoItem> inBattle(GameRef<Battle> ref, Seat seat, Caller caller) {
        Game<Battle> game = store.history().head(ref);
        Battle battle = game.play();
        List<Task> own = tasks(ref, game, seat);
        List<Task> tasks = new ArrayList<>(Frozen.without(own, task -> task.type() == Task.TaskType.BATTLE));
        boolean fights = !battle.ended()
                && !game.desk().halt().paused()
                && battle.findSide(seat).filter(side -> !side.bot()).isPresent();
        if (fights && (battle.report() == null || own.stream().anyMatch(task -> task.type() == Task.TaskType.BATTLE))) {
            tasks.add(Task.of(
                    Task.TaskType.BATTLE,
                    "Fight it against " + battle.enemyOf(seat).name() + ", and report the result."));
        }
        return tasks.stream()
                .map(task -> TodoItem.of(task, battle.terms().name() + ". " + task.summary(), ref.id(), caller))
                .toList();
    }

    @Doc("Who a token is.")
    public record Me(
            @Doc("`campaign` or `battle`, or `host` for the host key, which has no game or seat.")
            String kind,

            @Doc("For a guest general, his battle.") @Nullable
            String game,

            @Nullable Seat seat,
            @Doc("The name on a key.") @Nullable String person,
            boolean readOnly,
            @Doc("Whether the game waits for this seat.") boolean awaited,
            @Nullable Instant deadline) {
        public static final Me HOST = new Me("host", null, null, null, false, false, null);
    }

    public Me me(Caller caller) {
        GameRef<?> root = store.find(caller.game()).orElseThrow(() -> GameRef.notFound(GameRef.BATTLES.kind()));
        GameRef<?> game = caller.battle() == null ? root : root.member(caller.battle());
        return new Me(
                game.kind().name(),
                game.id(),
                caller.seat(),
                caller.person(),
                caller.readOnly(),
                awaited(game, caller.seat()),
                store.history().head(root).desk().halt().runningDeadline());
    }

    private <P> boolean awaited(GameRef<P> game, Seat seat) {
        return store.history().head(game).awaited(game.kind()).contains(seat);
    }
}
