package muster.game;

import java.util.List;
import muster.game.form.Doc;
import muster.game.form.LocalId;
import org.jspecify.annotations.Nullable;

/**
 * One item of a game's to-do list. That list is the only source of who is awaited, and for what.
 *
 * @param what ends the sentence "The game waits for Rome to …", for anyone who may know of it
 * @param summary a sentence for the seat itself
 * @param blocking whether play can't go on without it
 * @param occasion stays the same for as long as the seat need not be told again
 * @param number of the proposal or the dispute
 * @param battle in a campaign's list, the battle in which it waits
 * @param answers commands that settle it, each accepted as it stands
 */
public record Task(
        Seat seat,
        TaskType type,
        String what,
        String summary,
        boolean blocking,
        Audience knownTo,
        String occasion,
        @Nullable Integer number,
        @Nullable LocalId battle,
        List<TaskAnswer> answers) {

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

    /** It holds up play, and everyone may know of it. */
    public static Task of(Seat seat, TaskType type, String what, String summary, TaskAnswer... answers) {
        return new Task(seat, type, what, summary, true, Audience.ALL, what, null, null, List.of(answers));
    }

    public static Task question(Seat seat, String what) {
        return of(seat, TaskType.QUESTION, what, "You must " + what + ".");
    }

    /** Word of a bot is only for the player to know. */
    public boolean awaited() {
        return type != TaskType.BOT;
    }

    /** Whether an onlooker may not know of it. */
    public boolean secret() {
        return !knownTo.includes(Seat.SPECTATOR);
    }

    public Task blocking(boolean blocks) {
        return new Task(seat, type, what, summary, blocks, knownTo, occasion, number, battle, answers);
    }

    public Task knownTo(Audience audience) {
        return new Task(seat, type, what, summary, blocking, audience, occasion, number, battle, answers);
    }

    public Task on(String next) {
        return new Task(seat, type, what, summary, blocking, knownTo, next, number, battle, answers);
    }

    public Task numbered(int id) {
        return new Task(seat, type, what, summary, blocking, knownTo, type + " " + id, id, battle, answers);
    }

    public Task worded(String forOthers, String forTheSeat) {
        return new Task(seat, type, forOthers, forTheSeat, blocking, knownTo, occasion, number, battle, answers);
    }

    public Task in(LocalId key) {
        return new Task(seat, type, what, summary, blocking, knownTo, occasion, number, key, answers);
    }
}
