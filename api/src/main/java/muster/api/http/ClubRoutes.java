package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Put;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.form.Doc;
import muster.infra.club.Club;
import muster.infra.club.ClubPages;
import muster.infra.club.Listings;
import muster.infra.services.Services;

/** The club's public page, and listing a campaign there. */
@Controller
@Policy(who = Policy.Who.MANAGER)
final class ClubRoutes extends Routes {
    private static final String LISTING = "/v1/campaigns/{id}/listing";
    private static final String BY =
            "With the umpire's main token or device. With no umpire, it takes the host key, or the device of the organiser who created the campaign.";

    private final ClubPages pages;
    private final Listings listings;

    ClubRoutes(Services all) {
        pages = new ClubPages(all.store, all.database);
        listings = new Listings(all.store, all.database, all.tokens, all.managers);
    }

    @Get("/v1/club")
    @Policy(who = Policy.Who.PUBLIC)
    @Operation(
            id = "readClub",
            summary = "The listed campaigns, and the members' records",
            about =
                    "It needs no token. A battle counts for the member who fought it, and under fog only once its year has opened."
                            + " A page has up to `limit` of each list.")
    @Gives("The club's page.")
    Club club(
            Call call,
            @Doc("The `next` of the page before.") Query<String> after,
            @Doc(LIMIT) Query<Integer> limit,
            @Doc("A campaign's id, for that one alone and the records made in it. One that isn't listed gives nothing.")
                    Query<String> campaign) {
        return pages.page(settings.base(call.request()), campaign.get(), after.get(), pageSize(limit));
    }

    @Put(LISTING)
    @Operation(
            id = "listCampaignInClub",
            summary = "List the campaign in the club",
            about =
                    BY
                            + " It publishes a read-only spectator's key to anyone who can reach the server. Whatever ends that key unlists the campaign.")
    @Gives("It is listed.")
    Listings.Listing list(Call call) {
        return listings.list(call.manager(), call.campaign(), settings.base(call.request()));
    }

    @Get(LISTING)
    @Operation(
            id = "readCampaignListing",
            summary = "Whether the campaign is listed in the club",
            about =
                    "With the umpire's main token or device, the device of the organiser who created it, or the host key.")
    @Gives("Its listing.")
    Listings.Listing listing(Call call) {
        return listings.read(call.manager(), call.campaign(), settings.base(call.request()));
    }

    @Delete(LISTING)
    @Operation(
            id = "unlistCampaignFromClub",
            summary = "Take the campaign off the club's page",
            about = BY + " The published key ends, with its streams.")
    @Gives(status = 204, value = "It isn't listed.")
    void unlist(Call call) {
        listings.unlist(call.manager(), call.campaign());
    }
}
