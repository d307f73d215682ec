package muster.wire;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import muster.game.Event;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

/** An event as one seat sees it. Every event's schema has these fields beside its own. */
@Reply
@ShapeOf(Event.class)
public record ShownEvent(
        @JsonUnwrapped Event event,
        @Doc("A sentence for people.") String summary,

        @Doc("How much it matters to this seat, from 0 for bookkeeping to 4.")
        int weight,

        @Doc("The id of the house rule or action that caused it.") @Nullable
        String rule,

        @Doc("The seats that saw it at the time. Shown to a full umpire's eyes.") @Nullable
        List<Seat> visibleTo) {}
