package muster.game;

import java.util.List;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.SchemaName;
import muster.game.form.Tagged;
import org.jspecify.annotations.Nullable;

@Doc("One change to the past.")
@SchemaName("{Kind}RerunEdit")
public interface RerunEdit extends Tagged {
    /** The first entry that it changes. It refuses what it can without reading the log. */
    <P> int firstEntry(Kind<P> kind, Game<P> game, Sight sight);

    default boolean changesACommand() {
        return true;
    }

    @Doc("Puts another command in place of that entry's, from the same seat.")
    @SchemaName("{Kind}ReplaceEdit")
    record Replace(
            @Range(min = 1, max = Integer.MAX_VALUE) int entry,
            Repeatable command,

            @Doc("The faces thrown at the table. If left out, those that were thrown are kept.") @Nullable
            List<Integer> dice)
            implements RerunEdit {
        @Override
        public <P> int firstEntry(Kind<P> kind, Game<P> game, Sight sight) {
            return entry;
        }
    }

    @Doc("Adds a command, such as orders that never arrived, or an amendment made at the time.")
    @SchemaName("{Kind}InsertEdit")
    record Insert(
            @Doc("An entry.") @Range(min = 1, max = Integer.MAX_VALUE)
            int before,

            Seat seat,
            Repeatable command,

            @Doc("The faces thrown at the table. If left out, the server rolls.") @Nullable
            List<Integer> dice)
            implements RerunEdit {
        @Override
        public <P> int firstEntry(Kind<P> kind, Game<P> game, Sight sight) {
            Refusal.unless(
                    seat.equals(Seat.UMPIRE) || (game.seats(kind).contains(seat) && !seat.equals(Seat.SPECTATOR)),
                    "no-such-seat",
                    "'" + seat + "' is no player or umpire of this game.");
            return before;
        }
    }

    @Doc("Leaves that entry's command out.")
    @SchemaName("DropEdit")
    record Drop(@Range(min = 1, max = Integer.MAX_VALUE) int entry) implements RerunEdit {
        @Override
        public <P> int firstEntry(Kind<P> kind, Game<P> game, Sight sight) {
            return entry;
        }
    }
}
