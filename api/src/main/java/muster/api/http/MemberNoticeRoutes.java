package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Put;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.infra.notices.Channel;
import muster.infra.notices.DiscordIds;
import muster.infra.notices.MailSignIns;
import muster.infra.notices.Subscriptions;

/** How a member is reached: his address, his webhook and his Discord id, and a sign-in link by mail. */
@Controller("/v1")
@Policy(who = Policy.Who.MEMBER)
final class MemberNoticeRoutes extends Routes {
    static final String TEST =
            "It goes to the webhook, and to the address once that is confirmed. After 5 at once, you may have one every 10 minutes.";

    private static final String TAG = MemberRoutes.TAG;
    private static final String BY_DEVICE = "With a device's token.";
    private static final String FOR_ALL = BY_DEVICE + " It serves all your games, later ones too.";

    @Get("/me/notices")
    @Operation(
            id = "readMyNoticeStatus",
            summary = "Where your notices go, and whether they are failing",
            about = BY_DEVICE,
            tag = TAG)
    @Gives("Your webhook, your address and your Discord id, where you have given them.")
    Subscriptions.NoticeStatus status(Call call) {
        return services.subscriptions.status(call.bearer().token());
    }

    @Post("/me/notices/test")
    @Operation(
            id = "sendMyTestNotice",
            summary = "Send yourself a test notice",
            about = BY_DEVICE + " " + TEST,
            tag = TAG)
    @Gives(status = 204, value = "It is on its way.")
    void test(Call call) {
        services.subscriptions.test(call.bearer().token());
    }

    @Put("/me/webhook")
    @Operation(
            id = "putMyWebhook",
            summary = "Say where to post your notices",
            about = FOR_ALL + " A `json` notice is a `Notice`.",
            tag = TAG)
    @Takes
    @Gives("The webhook, with its signing secret.")
    Subscriptions.Webhook putWebhook(Call call, Body<Subscriptions.WebhookSetup> setup) {
        return services.subscriptions.putWebhook(call.bearer().token(), setup.get());
    }

    @Delete("/me/webhook")
    @Operation(id = "deleteMyWebhook", summary = "Remove your webhook", about = BY_DEVICE, tag = TAG)
    @Gives(status = 204, value = "It is gone.")
    void deleteWebhook(Call call) {
        services.subscriptions.remove(call.bearer().token(), Channel.WEBHOOK);
    }

    @Put("/me/email")
    @Operation(
            id = "putMyEmail",
            summary = "Say where to mail your notices and sign-in links",
            about = FOR_ALL
                    + " The address gets one mail that asks its owner to confirm, and nothing more until he does.",
            tag = TAG)
    @Takes(example = "{\"address\": \"name@example.org\"}")
    @Gives("The address, and its state.")
    Subscriptions.Subscription putEmail(Call call, Body<Subscriptions.EmailSetup> setup) {
        return services.subscriptions.putEmail(call.bearer().token(), setup.get());
    }

    @Delete("/me/email")
    @Operation(id = "deleteMyEmail", summary = "Remove your e-mail address", about = BY_DEVICE, tag = TAG)
    @Gives(status = 204, value = "It is gone, with the sign-in links that it was sent.")
    void deleteEmail(Call call) {
        services.subscriptions.remove(call.bearer().token(), Channel.EMAIL);
    }

    @Put("/me/discord")
    @Operation(
            id = "putMyDiscordId",
            summary = "Give your Discord id",
            about = BY_DEVICE + " A feed that is sent to Discord then mentions you when your seat is awaited.",
            tag = TAG)
    @Takes(example = "{\"id\": \"123456789012345678\"}")
    @Gives("The id.")
    DiscordIds.DiscordId putDiscord(Call call, Body<DiscordIds.DiscordId> id) {
        return services.discordIds.put(call.bearer().token(), id.get());
    }

    @Delete("/me/discord")
    @Operation(id = "deleteMyDiscordId", summary = "Remove your Discord id", about = BY_DEVICE, tag = TAG)
    @Gives(status = 204, value = "It is gone.")
    void deleteDiscord(Call call) {
        services.discordIds.remove(call.bearer().token());
    }

    @Post("/sign-ins")
    @Policy(who = Policy.Who.PUBLIC)
    @Operation(
            id = "mailSignIn",
            summary = "Have a sign-in link mailed to you",
            about =
                    "It needs no token. Each member who has confirmed that address is mailed a link that works once, for 15 minutes."
                            + " Until one is used, a mailbox is sent them once in an hour, and 3 times in 30 days.",
            tag = TAG)
    @Takes(example = "{\"address\": \"name@example.org\"}")
    @Gives(status = 204, value = "The same for any address, whether or not a mail is sent.")
    void mailSignIn(Body<MailSignIns.SignInRequest> request) {
        services.mailSignIns.request(request.get());
    }
}
