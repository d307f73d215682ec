package muster.infra.notices;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.wire.Reply;
import muster.wire.ShapeOf;
import org.jspecify.annotations.Nullable;

/** A notice as it is stored, and as a {@code json} webhook gets it. */
@Reply
@SchemaName("Notice")
public record NoticeBody(
        @Doc("`awaited`, `deadline-near`, `proposal`, `letter`, `handed-to-bot` or `game-ended`. Pass over any other.")
        @ShapeOf(String.class)
        Notice.Type type,

        @Doc("When it fell due.") @ShapeOf(String.class) Instant timestamp,
        @Doc("Never a secret.") Data data) {

    @Reply(inline = true)
    record Data(
            @Doc("`campaign` or `battle`.") String kind,
            @Doc("Its id.") String game,
            @Doc("Its name.") String name,
            @Doc("The seat that is told.") Seat seat,

            @Doc("The deadline that is running.") @ShapeOf(String.class) @JsonInclude @Nullable
            Instant deadline) {}
}
