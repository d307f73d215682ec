package muster.api.http;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Produces;
import java.util.List;
import muster.campaign.rules.houserules.Counters;
import muster.campaign.rules.standingarmies.Reserve;
import muster.campaign.state.Campaign;
import muster.infra.games.GameRef;
import muster.infra.reads.Reads;
import muster.infra.reads.Rows;
import muster.infra.seats.Caller;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** What only a campaign has: its set-up as it now stands, and its projections as JSON or CSV. */
@Controller("/v1/campaigns/{id}")
@Produces(MediaType.ALL)
final class RowRoutes {

    private interface Table<R> {
        List<R> read(Caller caller, GameRef<Campaign> campaign, @Nullable Integer year);
    }

    private final Reads reads;
    private final Rows rows;
    private final Store store;

    RowRoutes(Reads reads, Rows rows, Store store) {
        this.reads = reads;
        this.rows = rows;
        this.store = store;
    }

    @Get("/setup")
    HttpResponse<?> setup(Call call) {
        return Replies.json(GameRef.CAMPAIGNS.wire().write(reads.setup(call.caller(), call.campaign())));
    }

    @Get("/pools")
    HttpResponse<?> pools(Call call) {
        return rows(call, Rows.PoolRow.class, rows::pools);
    }

    @Get("/recycling")
    HttpResponse<?> recycling(Call call) {
        return rows(call, Rows.RecyclingRow.class, rows::recycling);
    }

    @Get("/reserve")
    HttpResponse<?> reserve(Call call) {
        return rows(
                call,
                Reserve.ReserveRow.class,
                (caller, campaign, year) -> rows.booked(caller, campaign, Reserve.ReserveEvent.class, year));
    }

    @Get("/counters")
    HttpResponse<?> counters(Call call) {
        return rows(
                call,
                Counters.CounterRow.class,
                (caller, campaign, year) -> rows.booked(caller, campaign, Counters.CounterChanged.class, year));
    }

    @Get("/battles")
    HttpResponse<?> battles(Call call) {
        return rows(call, Rows.BattleRow.class, rows::battles);
    }

    private <R extends Record> HttpResponse<?> rows(Call call, Class<R> type, Table<R> table) {
        Query query = call.query();
        GameRef<Campaign> campaign = call.campaign();
        return Replies.rows(
                call.request(),
                type,
                table.read(call.caller().as(store, campaign, query.seat("as")), campaign, query.number("year")));
    }
}
