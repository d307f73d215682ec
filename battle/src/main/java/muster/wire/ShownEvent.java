package muster.wire;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import muster.game.Event;
import muster.game.Seat;
import muster.game.Subject;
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

        @Doc(
                "What it is about, such as `force:army-1-roma`. A force brings its country, and a battle its place and those who fought.")
        List<Subject> about,

        @Doc("The id of the house rule or action that caused it.") @Nullable
        String rule,

        @Doc(
                "The seats that were told of this event at the time. Shown to a full umpire's eyes. Under fog others may have seen the force all the same: `/sightings` says who could see it where.")
        @Nullable
        List<Seat> visibleTo) {}
