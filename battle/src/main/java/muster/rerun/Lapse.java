package muster.rerun;

import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

/** Something of one seat's that a rerun couldn't do as it was first done. */
@Reply
@SchemaName("RerunLapse")
public record Lapse(
        @Doc("The entry that first had it, if one did.") @Nullable
        Integer entry,

        Seat seat,
        @Doc("What became of it, and why.") String text) {}
