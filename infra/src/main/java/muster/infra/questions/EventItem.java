package muster.infra.questions;

import java.time.Instant;
import java.util.List;
import muster.game.Subject;
import muster.game.When;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.wire.ShapeOf;
import org.jspecify.annotations.Nullable;

@Doc("One event, as this seat is shown it.")
public record EventItem(
        @Doc("For a battle's event, the entry of that battle's log.")
        int entry,

        @Doc("The id of the campaign's battle whose event it is.") @Nullable
        String battle,

        @Doc("The game's own time as it happened. A campaign's battle has its year and round too.")
        When when,

        @Doc("When it was stored.") @ShapeOf(Instant.class) String time,
        String type,
        @Range(max = Integer.MAX_VALUE) String summary,
        @Doc("Its subjects.") List<Subject> about,

        @Doc("How much it matters to this seat, from 0 for bookkeeping to 4.")
        int weight,

        @Doc("Whether a rewind has voided it, or the whole of its battle.")
        boolean voided,

        @Doc("The entry of the rerun that wrote it.") @Nullable
        Integer rerun,

        @Doc("Pass it as `after` for the events that follow this one.")
        String cursor) {}
