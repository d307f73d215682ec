package muster.game;

import java.util.List;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

/**
 * Something that waits for a seat.
 *
 * @param number of the proposal or the dispute
 * @param answers commands that settle it, each accepted as it stands
 */
public record Task(TaskType type, String summary, @Nullable Integer number, List<TaskAnswer> answers) {

    /** The most pressing first. */
    @Doc("A `result` awaits the seat's answer, and `bot` says that a bot has its country or is about to.")
    public enum TaskType {
        RESULT,
        QUESTION,
        BOT,
        DISPUTE,
        OFFER,
        PROPOSAL,
        BATTLE,
        ORDERS
    }

    public record TaskAnswer(String label, Command command) {}

    public static Task of(TaskType type, String summary, TaskAnswer... answers) {
        return new Task(type, summary, null, List.of(answers));
    }
}
