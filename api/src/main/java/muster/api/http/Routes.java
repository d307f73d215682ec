package muster.api.http;

import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Produces;
import jakarta.inject.Inject;
import muster.game.Refusal;
import muster.game.Seat;
import muster.infra.rows.Paging;
import muster.infra.seats.Caller;
import muster.infra.services.Services;

/**
 * What every controller extends. A route is one of its methods, with an {@code @Operation} and a {@code @Gives}. It takes the
 * {@link Call}, and any {@link Query}, {@code @Header} and {@link Body}, and returns its reply's record.
 */
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
@Policy
abstract class Routes {
    /** Starts the path of a route that both kinds of game have. */
    static final String GAMES = "/v1/{games:campaigns|battles}";

    static final String LIMIT = "100 by default, and 1,000 at most.";
    static final String ALL_OR_LIMIT = "The most to give, from 1 to 1,000. All of them, if left out.";
    static final String NEXT = "The `next` of the page before.";
    static final String AS =
            "The seat whose eyes to use. It is a full umpire's, and anyone's on the part of the game that has opened.";
    static final String AS_BY_UMPIRE = "For a full umpire: the seat whose eyes to use.";

    @Inject
    Services services;

    @Inject
    Settings settings;

    static int pageSize(Query<Integer> limit) {
        int size = limit.or(100);
        if (size < 1 || size > 1_000) {
            throw Refusal.badParameter("'limit' must be from 1 to 1,000, not " + size + ".");
        }
        return size;
    }

    /** For a list that is given whole unless a client asks for less. */
    static Paging allOrPage(Query<Integer> after, Query<Integer> limit) {
        return new Paging(after.or(0), limit.get() == null ? Integer.MAX_VALUE : pageSize(limit));
    }

    /** The caller in a campaign, or the seat whose eyes he borrows. */
    Caller reader(Call call, Query<Seat> as) {
        return call.caller().as(services.store, call.campaign(), as.get());
    }
}
