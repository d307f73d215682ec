package muster.wire;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import muster.game.Die;
import muster.game.Roll;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.When;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import org.jspecify.annotations.Nullable;

/** An entry as one seat sees it. */
@Reply
@SchemaName("{Kind}Entry")
public record ShownEntry(
        @Doc("From 1, with no gaps.") int n,
        @Doc("When it was stored.") @ShapeOf(Instant.class) String time,

        @Doc("Whose command it was. `host` creates a game, and `server` acts of itself.")
        Seat seat,

        @Doc("Who acted: the seat itself, or `umpire`, `bot` or `deadline`.")
        Seat by,

        @Doc("The game's own time as the command came.") When when,

        @Doc("The name on the key that sent it, unless that was the seat's main token.") @Nullable
        String person,

        @Doc("Shown to its own seat and a full umpire.") @ShapeOf(LoggedCommand.class) @Nullable
        JsonNode command,

        @Doc("Those addressed to the seat. There may be none.")
        List<ShownEvent> events,

        @Doc("Those addressed to the seat.") List<ShownRoll> rolls,

        @Doc("The rewind that voided it.") @JsonInclude @Nullable
        Integer voidedBy,

        @Doc("The `rerun` that wrote it. In a campaign's battle, that may be an entry of the campaign.") @Nullable
        Integer rerun,

        @Doc("The voided entry that it plays again.") @Nullable
        Integer repeats,

        @Doc("The SHA-256 of the entry as stored. It is the same for every seat.")
        String hash) {

    /** Stands for the seats' commands and the server's, as one union. Generated clients can't read a union of unions. */
    @SchemaName("{Kind}LoggedCommand")
    interface LoggedCommand {}

    @Doc("A die as it fell.")
    public record ShownRoll(
            @Doc("Its place among the entry's rolls, from 0. Shown to a full umpire's eyes.") @Nullable
            Integer k,

            String purpose,

            @Doc("In a battle: what it is for and for which unit or side, in words for people.") @Nullable
            String label,

            @Doc("`d3`, `d6`, `d20` and so on, or `average`: a d6 read as 2, 3, 3, 4, 4, 5.")
            Die die,

            int face,

            @Doc("A `kept` roll has the face that it had before a rerun.")
            Roll.Source source,

            @Doc("Whom or what it was rolled for. Entries before version 3 of the rules have none.") @Nullable
            List<Subject> about,

            @Doc("The roll that it was kept from.") @Nullable
            FirstRoll first,

            @Doc("The seats that saw it at the time. Shown to a full umpire's eyes.") @Nullable
            List<Seat> visibleTo) {}

    public record FirstRoll(
            int entry,
            @Doc("Shown to a full umpire's eyes.") @Nullable Integer k) {}
}
