package muster.game;

import java.util.Comparator;
import java.util.List;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

/** A game's to-do list, as far as one seat may know it. */
public record Waiting(
        @Doc("The seats that have an item in `awaited`. Those that hold up play come first.")
        List<Seat> waitingFor,

        @Doc("Who is awaited, and for what, as far as the seat may know. A campaign's list covers its battles.")
        List<Awaited> awaited) {

    @Doc("An item of some seat's to-do list.")
    public record Awaited(
            Seat seat,
            Task.TaskType type,

            @Doc("Ends the sentence \"The game waits for Rome to …\".")
            String what,

            @Doc("Whether play can't go on without it. A deadline applies only to such an item.")
            boolean blocking,

            @Doc("The number of the proposal or the dispute.") @Nullable
            Integer number,

            @Doc("In a campaign's list, the battle in which it waits.") @Nullable
            String battle) {}

    /** @param seats gives the order */
    public static Waiting of(List<Task> tasks, Sight sight, List<Seat> seats, String game) {
        List<Awaited> awaited = tasks.stream()
                .filter(task -> task.awaited() && sight.sees(task.knownTo()))
                .sorted(Comparator.comparing((Task task) -> !task.blocking())
                        .thenComparing(task -> seats.indexOf(task.seat())))
                .map(task -> new Awaited(
                        task.seat(),
                        task.type(),
                        task.what(),
                        task.blocking(),
                        task.number(),
                        task.battle() == null ? null : task.battle().within(game)))
                .toList();
        return new Waiting(awaited.stream().map(Awaited::seat).distinct().toList(), awaited);
    }
}
