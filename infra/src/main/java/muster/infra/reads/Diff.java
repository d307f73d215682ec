package muster.infra.reads;

import java.util.List;
import muster.game.form.Doc;
import muster.wire.Reply;

/** What changed between two entries. */
@Reply
public record Diff(
        @Doc("The earlier entry.") int from,
        @Doc("The later entry.") int to,
        @Doc("Turns the earlier view into the later.") JsonPatch patch,
        @Doc("The events in between that the seat may see.") List<String> sentences,

        @Doc("True if the sentences stop at about 5,000, or 500,000 characters.")
        boolean truncated) {}
