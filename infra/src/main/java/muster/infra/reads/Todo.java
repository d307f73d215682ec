package muster.infra.reads;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import muster.game.Command;
import muster.game.Task;
import muster.game.form.Doc;
import muster.infra.seats.Caller;
import muster.wire.Reply;
import muster.wire.ShapeOf;
import org.jspecify.annotations.Nullable;

/** What waits for a seat. */
public record Todo(@Doc("The most pressing first.") List<TodoItem> items) {
    @Reply
    public record TodoItem(
            @Doc("What kind of thing it is.") Task.TaskType type,
            @Doc("A sentence for the player.") String summary,

            @Doc("The number of the proposal or the dispute.") @Nullable
            Integer number,

            @Doc("Commands that settle it. Where there are none, see the view's `actions`.")
            List<TodoAnswer> answers,

            @Doc("In a campaign's list, the battle in which it waits.") @Nullable
            String battle,

            @Doc("Whether play can't go on without it.") boolean blocking) {

        /** A caller who may only read is offered no answers. */
        static TodoItem of(Task task, String game, Caller caller) {
            List<TodoAnswer> answers = task.answers().stream()
                    .map(answer -> new TodoAnswer(answer.label(), answer.command()))
                    .toList();
            return new TodoItem(
                    task.type(),
                    task.summary(),
                    task.number(),
                    caller.readOnly() ? List.of() : answers,
                    task.battle() == null ? null : task.battle().within(game),
                    task.blocking());
        }
    }

    @Reply
    public record TodoAnswer(
            @Doc("For a button.") String label,

            @Doc("Accepted as it stands, by the `battle` if the item names one.") @ShapeOf(ObjectNode.class)
            Command command) {}
}
