package muster.infra.members;

import java.time.Instant;
import java.util.List;
import muster.game.Seat;
import muster.game.Task;
import muster.game.form.Doc;
import muster.infra.reads.Todo;
import org.jspecify.annotations.Nullable;

@Doc("What waits for a member, in all his games.")
public record MyTodo(
        @Doc("Game by game, in the order of `/v1/me`.") List<MyTodoItem> items,

        @Doc("If `limit` has left items out, pass it as `after`.") @Nullable
        Integer next) {
    @Doc(
            "An item of one game's to-do list. The scope `todo` gets one for each game that awaits him, which says nothing more.")
    public record MyTodoItem(
            @Doc("The game's id.") String game,
            @Doc("`campaign` or `battle`.") String kind,
            @Doc("The game's name.") String name,
            Seat seat,

            @Doc("The game's running deadline. It applies to an item that is `blocking`.") @Nullable
            Instant deadline,

            Task.@Nullable TaskType type,
            @Doc("A sentence for the player.") String summary,

            @Doc("The number of the proposal or the dispute.") @Nullable
            Integer number,

            @Doc("Commands that settle it. Where there are none, see the view's `actions`.")
            List<Todo.TodoAnswer> answers,

            @Doc("In a campaign, the battle in which it waits.") @Nullable
            String battle,

            @Doc("Whether play can't go on without it.") @Nullable
            Boolean blocking) {

        static MyTodoItem of(MyGame game, Todo.TodoItem item) {
            return new MyTodoItem(
                    game.id(),
                    game.kind(),
                    game.name(),
                    game.seat(),
                    game.deadline(),
                    item.type(),
                    item.summary(),
                    item.number(),
                    item.answers(),
                    item.battle(),
                    item.blocking());
        }

        static MyTodoItem bare(MyGame game) {
            return new MyTodoItem(
                    game.id(),
                    game.kind(),
                    game.name(),
                    game.seat(),
                    game.deadline(),
                    null,
                    game.name() + " awaits you.",
                    null,
                    List.of(),
                    null,
                    null);
        }
    }
}
