package muster.rerun;

import java.util.Map;
import muster.game.Command;
import muster.game.Seat;
import muster.game.When;
import muster.game.form.Words;
import muster.wire.Clerk;
import org.jspecify.annotations.Nullable;

/**
 * A command that a rerun is to send.
 *
 * @param entry the one that first had it, that it replaces, or that it is put before
 * @param place where play then stood, in the terms of its kind of game
 * @param edit its place among the rerun's edits, if it is one
 * @param again whether it is that entry's own command
 * @param numbers the {@link KeptName}s that the entry had from a still earlier one
 */
public record Repeat<M>(
        int entry,
        Clerk.Request request,
        When when,
        M place,
        @Nullable Integer edit,
        boolean again,
        boolean inserted,
        Map<String, String> numbers) {
    public Seat seat() {
        return request.seat();
    }

    public Seat by() {
        return request.by();
    }

    public String type() {
        return request.command().path("type").asText();
    }

    public boolean is(Class<? extends Command> command) {
        return type().equals(Words.tag(command));
    }

    String numberFor(String what) {
        return numbers.getOrDefault(what, String.valueOf(entry));
    }
}
