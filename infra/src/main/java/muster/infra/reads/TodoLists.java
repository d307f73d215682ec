package muster.infra.reads;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import muster.battle.Battle;
import muster.campaign.state.battles.BattleKey;
import muster.game.Game;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Task;
import muster.game.Waiting;
import muster.game.form.Frozen;
import muster.infra.games.GameRef;
import muster.infra.reads.Todo.TodoItem;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** A game's to-do list as it stands, and the replies that are read from it. */
public record TodoLists(Store store) {

    /** For every seat. A campaign's covers its battles, settled ones too. */
    private <P> List<Task> of(GameRef<P> ref, Game<P> head) {
        return ref.tasks(head, battles(ref, head, Integer.MAX_VALUE, store.history()::lastUnbroken));
    }

    /** The same, through one seat's eyes. */
    public <P> Waiting waiting(GameRef<P> ref, Game<P> head, Sight sight) {
        return Waiting.of(of(ref, head), sight, head.seats(ref.kind()), ref.id());
    }

    /** As it stood just after an earlier entry. Midway through a rerun, the battles have yet to be told of it. */
    <P> Waiting waitingThen(GameRef<P> ref, Game<P> then, Sight sight) {
        List<Task> tasks = !ref.hasBattles() || then.desk().timeline().rerun() != null
                ? Referee.tasks(ref.kind(), then)
                : ref.tasks(then, battles(ref, then, then.head(), battle -> after(battle, then.head())));
        return Waiting.of(tasks, sight, then.seats(ref.kind()), ref.id());
    }

    private Game<Battle> after(GameRef<Battle> battle, int campaignsEntry) {
        Game<Battle> head = store.history().lastUnbroken(battle);
        return store.log()
                .firstAfter(battle, campaignsEntry)
                .filter(next -> next <= head.head())
                .map(next ->
                        next == 1 ? Game.blank(battle.kind()) : store.history().at(battle, next - 1))
                .orElse(head);
    }

    private <P> Map<BattleKey, Game<Battle>> battles(
            GameRef<P> ref, Game<P> game, int entry, Function<GameRef<Battle>, Game<Battle>> stateOf) {
        Map<BattleKey, Game<Battle>> battles = new LinkedHashMap<>();
        for (BattleKey key :
                Frozen.concat(ref.unsettled(game.play()), store.log().battlesBeforeTheDesk(ref, entry))) {
            battles.computeIfAbsent(key, which -> stateOf.apply(ref.battle(which)));
        }
        battles.values().removeIf(battle -> battle.head() == 0);
        return battles;
    }

    /** The most pressing first. */
    public <P> Todo todo(Caller caller, GameRef<P> game, @Nullable Seat as) {
        GameAccess<P> access = GameAccess.of(store, caller, game);
        Seat seat = access.actingAs(as);
        return new Todo(of(game, access.game()).stream()
                .filter(task -> task.seat().equals(seat))
                .sorted(Comparator.comparing(Task::type))
                .map(task -> TodoItem.of(task, game.id(), caller))
                .toList());
    }
}
