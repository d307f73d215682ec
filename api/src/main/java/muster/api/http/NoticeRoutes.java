package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Put;
import muster.api.openapi.Gives;
import muster.api.openapi.Needs;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.Refusal;
import muster.game.Seat;
import muster.infra.notices.Channel;
import muster.infra.notices.Subscriptions;
import muster.infra.seats.GameAccess;
import muster.infra.seats.Token;

/** The webhook and the e-mail address of a seat that no member holds. */
@Controller(Routes.GAMES + "/{id}/seats/{seat}")
@Needs(Needs.Right.SEATS_NOTICES)
final class NoticeRoutes extends Routes {
    @Get("/notices")
    @Operation(
            id = "read{Kind}NoticeStatus",
            summary = "Where your seat's notices go, and whether they are failing",
            about = "With the seat's main token. A member has `GET /v1/me/notices`.")
    @Gives("Its webhook and its address, where it has them.")
    Subscriptions.NoticeStatus status(Call call) {
        return services.subscriptions.status(own(call));
    }

    @Post("/notices/test")
    @Operation(id = "send{Kind}TestNotice", summary = "Send your seat a test notice", about = MemberNoticeRoutes.TEST)
    @Gives(status = 204, value = "It is on its way.")
    void test(Call call) {
        services.subscriptions.test(own(call));
    }

    @Put("/webhook")
    @Operation(
            id = "put{Kind}Webhook",
            summary = "Say where to post your seat's notices",
            about = "A campaign's webhook serves its battles too. A `json` notice is a `Notice`.")
    @Takes
    @Gives("The webhook, with its signing secret.")
    Subscriptions.Webhook putWebhook(Call call, Body<Subscriptions.WebhookSetup> setup) {
        return services.subscriptions.putWebhook(own(call), setup.get());
    }

    @Delete("/webhook")
    @Operation(id = "delete{Kind}Webhook", summary = "Remove your seat's webhook")
    @Gives(status = 204, value = "It is gone.")
    void deleteWebhook(Call call) {
        services.subscriptions.remove(own(call), Channel.WEBHOOK);
    }

    @Put("/email")
    @Operation(
            id = "put{Kind}Email",
            summary = "Say where to mail your seat's notices",
            about =
                    "The address gets one mail that asks its owner to confirm, and nothing more until he does. A campaign's address serves its battles too.")
    @Takes(example = "{\"address\": \"name@example.org\"}")
    @Gives("The address, and its state.")
    Subscriptions.Subscription putEmail(Call call, Body<Subscriptions.EmailSetup> setup) {
        return services.subscriptions.putEmail(own(call), setup.get());
    }

    @Delete("/email")
    @Operation(id = "delete{Kind}Email", summary = "Remove your seat's e-mail address")
    @Gives(status = 204, value = "It is gone.")
    void deleteEmail(Call call) {
        services.subscriptions.remove(own(call), Channel.EMAIL);
    }

    private Token own(Call call) {
        GameAccess.of(services.store, call.caller(), call.game());
        call.caller().requireMain();
        if (!call.caller().seat().equals(call.seat()) || call.caller().seat().equals(Seat.SPECTATOR)) {
            throw Refusal.notYours(
                    "A player or the umpire manages only his own seat's notices. The spectator has none.");
        }
        if (call.caller().member() != null) {
            throw Refusal.notYours(
                    "A member's notices are set once for all his games, at /v1/me/notices, /v1/me/email and /v1/me/webhook.");
        }
        return call.caller().token();
    }
}
