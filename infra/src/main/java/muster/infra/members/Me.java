package muster.infra.members;

import java.time.Instant;
import java.util.List;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.seats.Member;
import org.jspecify.annotations.Nullable;

@Doc("Who a token is.")
public record Me(
        @Doc("`campaign` or `battle` for a seat's token or key, `member` for a member's, or `host` for the host key.")
        String kind,

        @Doc("A seat's game. For a guest general, his battle.") @Nullable
        String game,

        @Nullable Seat seat,
        @Doc("The name on a key, or a member's.") @Nullable String person,
        boolean readOnly,

        @Doc(
                "Whether the seat is in its own view's `waitingFor`: its to-do list has an item other than `bot`. For a member, whether any of his is.")
        boolean awaited,

        @Doc("A seat's game's.") @Nullable Instant deadline,
        @Nullable Member member,

        @Doc(
                "A member's: those that await him first, by deadline, and finished ones last. The scope `todo` gets only those that await him.")
        @Nullable
        List<MyGame> games,

        @Doc("If `limit` has left games out, pass it as `after`. Play may change their order between two pages.")
        @Nullable
        Integer next) {
    public static final Me HOST = new Me("host", null, null, null, false, false, null, null, null, null);
}
