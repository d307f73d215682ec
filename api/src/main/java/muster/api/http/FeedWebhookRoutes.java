package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Put;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.infra.notices.FeedWebhooks;
import muster.infra.notices.Subscriptions;

/** Where a campaign's or a lone battle's feed is posted. */
@Controller(Routes.GAMES + "/{id}/feed")
@Policy(who = Policy.Who.MANAGER)
final class FeedWebhookRoutes extends Routes {
    private static final String BY =
            "With the umpire's main token or device. With no umpire, it takes the host key, or the device of the organiser who created the game.";

    @Get("/webhook")
    @Operation(
            id = "read{Kind}FeedWebhook",
            summary = "Where the feed is posted, and whether that is failing",
            about = BY)
    @Gives("Its webhook, if it has one.")
    FeedWebhooks.FeedWebhookStatus status(Call call) {
        return services.feedWebhooks.status(call.manager(), call.game());
    }

    @Put("/webhook")
    @Operation(
            id = "put{Kind}FeedWebhook",
            summary = "Post the feed to a Discord channel or a webhook",
            about =
                    BY
                            + " It gets each item from now on, in order. A `json` post is a `FeedDelivery`. A campaign's feed covers its battles.")
    @Takes
    @Gives("The webhook, with its signing secret.")
    Subscriptions.Webhook put(Call call, Body<FeedWebhooks.FeedWebhookSetup> setup) {
        // Before the body is read, so that a stranger is refused whatever he sends.
        services.managers.requirePublisher(call.manager(), call.game());
        return services.feedWebhooks.put(call.manager(), call.game(), setup.get());
    }

    @Delete("/webhook")
    @Operation(id = "delete{Kind}FeedWebhook", summary = "Stop posting the feed", about = BY)
    @Gives(status = 204, value = "It is stopped.")
    void delete(Call call) {
        services.feedWebhooks.remove(call.manager(), call.game());
    }
}
