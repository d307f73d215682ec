package muster.infra.rows;

import java.util.List;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.infra.questions.Asker;
import org.jspecify.annotations.Nullable;

/** Checks a question's {@code country}, since a mistyped one would otherwise look like a country with no rows. */
final class Players {
    private Players() {}

    static <P> void require(Asker<P> asker, @Nullable Seat country) {

        List<Seat> players = Frozen.concat(
                asker.game().desk().seating().players(),
                asker.ref().kind().allies(asker.game().play()));
        if (country != null && !players.contains(country)) {
            throw Refusal.badParameter("'country' must be one of "
                    + String.join(", ", players.stream().map(Seat::value).toList()) + ", not '" + country + "'.");
        }
    }
}
