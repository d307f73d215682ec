package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.battle.Battle;
import muster.battle.sightings.UnitSighting;
import muster.campaign.play.gazette.StandingRow;
import muster.campaign.play.rows.ForceSighting;
import muster.campaign.state.Campaign;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.rows.SightingFilter;
import muster.infra.games.GameRef;
import muster.infra.questions.Asker;
import muster.infra.rows.DiceReport;
import muster.infra.rows.DiceTotals;
import muster.infra.rows.Paging;
import muster.infra.rows.RowPage;
import muster.infra.rows.SightingRows;
import muster.infra.rows.StandingsByRound;

/** A game's dice, sightings and standings, as JSON or CSV. */
@Controller("/v1")
final class PastRoutes extends Routes {
    private static final String YEAR = "All years, if left out.";
    private static final String OFFSET = "How many rows to skip, in place of `after`.";
    private static final String MOST = "The most rows to give, from 0 to 50,000. All of them, if left out.";
    private static final String SEER = "Only what this one saw.";
    private static final String VOIDED = "Also what was seen only in voided play.";

    private static final String DICE =
            "CSV of the rows for `Accept: text/csv`. `limit=0` gives the totals alone. Voided rolls are left out, and so are secret ones until they open.";
    private static final String SIGHTINGS =
            "CSV for `Accept: text/csv`. Until that part of the game opens, it leaves out what another saw in secret.";

    @Get("/campaigns/{id}/rolls")
    @Operation(
            id = "readCampaignRolls",
            summary = "The dice of the campaign and its battles, with a verdict on each country's luck",
            about = DICE)
    @Gives("The rows and their totals.")
    DiceReport campaignRolls(
            Call call,
            @Doc("Only the rolls that were made for this one.") Query<Seat> country,
            @Doc(YEAR) Query<Integer> year,
            @Doc(AS) Query<Seat> as,
            @Doc(OFFSET) Query<Integer> offset,
            @Doc(MOST) Query<Integer> limit,
            @Doc(NEXT) Query<Integer> after) {
        return DiceTotals.ofCampaign(
                inCampaign(call, as), services.earlierYears, country.get(), year.get(), paging(offset, after, limit));
    }

    @Get("/battles/{id}/rolls")
    @Operation(id = "readBattleRolls", summary = "The battle's dice, with a verdict on each side's luck", about = DICE)
    @Gives("The rows and their totals.")
    DiceReport battleRolls(
            Call call,
            @Doc("Only the rolls that were made for this side.") Query<Seat> country,
            @Doc(AS) Query<Seat> as,
            @Doc(OFFSET) Query<Integer> offset,
            @Doc(MOST) Query<Integer> limit,
            @Doc(NEXT) Query<Integer> after) {
        return DiceTotals.ofBattle(inBattle(call, as), country.get(), paging(offset, after, limit));
    }

    @Get("/campaigns/{id}/sightings")
    @Operation(
            id = "readCampaignSightings",
            summary = "Who could see a force where, between which entries",
            about = SIGHTINGS)
    @Gives("The rows.")
    RowPage<ForceSighting> campaignSightings(
            Call call,
            @Doc("An army's or a fleet's id.") Query<String> force,
            @Doc(SEER) Query<Seat> country,
            @Doc(YEAR) Query<Integer> year,
            @Doc(VOIDED) Query<Boolean> voided,
            @Doc(AS) Query<Seat> as,
            @Doc(OFFSET) Query<Integer> offset,
            @Doc(MOST) Query<Integer> limit,
            @Doc(NEXT) Query<Integer> after) {
        SightingFilter filter = new SightingFilter(force.get(), country.get(), voided.or(false));
        return SightingRows.ofCampaign(inCampaign(call, as), filter, year.get(), paging(offset, after, limit));
    }

    @Get("/battles/{id}/sightings")
    @Operation(
            id = "readBattleSightings",
            summary = "Who could see a unit where, between which entries",
            about = SIGHTINGS)
    @Gives("The rows.")
    RowPage<UnitSighting> battleSightings(
            Call call,
            @Doc("A unit's id, or a marker.") Query<String> force,
            @Doc(SEER) Query<Seat> country,
            @Doc(VOIDED) Query<Boolean> voided,
            @Doc(AS) Query<Seat> as,
            @Doc(OFFSET) Query<Integer> offset,
            @Doc(MOST) Query<Integer> limit,
            @Doc(NEXT) Query<Integer> after) {
        SightingFilter filter = new SightingFilter(force.get(), country.get(), voided.or(false));
        return SightingRows.ofBattle(inBattle(call, as), filter, paging(offset, after, limit));
    }

    @Get("/campaigns/{id}/standings")
    @Operation(
            id = "readStandings",
            summary = "Each country's rank, score and record, after each round",
            about = "CSV for `Accept: text/csv`. Within a round, the best come first.")
    @Gives("The rows.")
    RowPage<StandingRow> standings(
            Call call,
            @Doc("Only this one's rows.") Query<Seat> country,
            @Doc(YEAR) Query<Integer> year,
            @Doc(AS) Query<Seat> as,
            @Doc(OFFSET) Query<Integer> offset,
            @Doc(MOST) Query<Integer> limit,
            @Doc(NEXT) Query<Integer> after) {
        return StandingsByRound.of(
                inCampaign(call, as), services.earlierYears, country.get(), year.get(), paging(offset, after, limit));
    }

    private Asker<Campaign> inCampaign(Call call, Query<Seat> as) {
        return Asker.of(services.store, call.caller(), call.campaign(), as.get());
    }

    private Asker<Battle> inBattle(Call call, Query<Seat> as) {
        return Asker.of(services.store, call.caller(), GameRef.parse(GameRef.BATTLES, call.path("id")), as.get());
    }

    private static Paging paging(Query<Integer> offset, Query<Integer> after, Query<Integer> limit) {
        if (offset.get() != null && after.get() != null) {
            throw Refusal.badParameter("Give either 'after' or 'offset', and not both.");
        }
        return Paging.of(after.or(offset.or(0)), limit.get());
    }
}
