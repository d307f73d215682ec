package muster.api.http;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Header;
import io.micronaut.http.annotation.Patch;
import io.micronaut.http.annotation.Post;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.members.Devices;
import muster.infra.members.Joining;
import muster.infra.members.Me;
import muster.infra.members.MyGame;
import muster.infra.members.MyTodo;
import muster.infra.rows.Paging;
import muster.infra.seats.Holding;
import muster.infra.seats.Member;
import muster.infra.seats.Token;
import org.jspecify.annotations.Nullable;

/** Becoming a member, and all that a member has of his own. */
@Controller("/v1")
@Policy(who = Policy.Who.MEMBER)
final class MemberRoutes extends Routes {
    static final String TAG = "Members";

    record NewName(@Range(min = 1, max = 100) String name) {}

    private final DeviceCookie cookie;

    MemberRoutes(DeviceCookie cookie) {
        this.cookie = cookie;
    }

    @Post("/members")
    @Policy(who = Policy.Who.NEWCOMER, body = Policy.BodyLimit.SMALL)
    @Operation(
            id = "join",
            summary = "Become a member",
            about =
                    "With a seat's main token, a key or an invitation. The new member holds that seat or key, and its old token dies at once. Taking a seat claims it, so its keys and its notices end.",
            tag = TAG)
    @Takes(example = "{\"name\": \"Sam\", \"seat\": \"rome\"}")
    @Gives(status = 201, value = "The member, and his first device's token.")
    HttpResponse<Devices.SignedIn> join(
            Call call,
            Body<Joining.NewMember> body,
            @Doc(IdempotencyKeys.SECRET_DOC) @Header(IdempotencyKeys.HEADER) @Nullable String idempotencyKey) {
        Devices.SignedIn joined = services.sealedReplies.once(
                IdempotencyKeys.brief(call, IdempotencyKeys.secret(idempotencyKey), body::get),
                Devices.SignedIn.class,
                keep -> services.joining.join(call.bearer().token(), body.get(), keep));
        return cookie.set(call.request(), HttpResponse.ok(joined), joined.token());
    }

    @Get("/me")
    @Policy(who = Policy.Who.HOLDER_OR_HOST)
    @Operation(
            id = "me",
            summary = "Who a token is, and whether it is awaited",
            about = "A member's token also gives his games.")
    @Gives("The token's holder.")
    HttpResponse<Me> me(Call call, @Doc(NEXT) Query<Integer> after, @Doc(ALL_OR_LIMIT) Query<Integer> limit) {
        Paging games = allOrPage(after, limit);
        MutableHttpResponse<Me> reply =
                HttpResponse.ok(call.byHost() ? Me.HOST : services.myGames.me(call.bearer(), games));
        return call.identity().byCookie()
                ? cookie.set(
                        call.request(), reply, call.identity().credentials().text())
                : reply;
    }

    @Get("/me/todo")
    @Policy(who = Policy.Who.HOLDER)
    @Operation(
            id = "readMyTodo",
            summary = "What waits for you, in all your games",
            about = "With a member's token of any scope, or a seat's.",
            tag = TAG)
    @Gives("The list.")
    MyTodo todo(Call call, @Doc(NEXT) Query<Integer> after, @Doc(ALL_OR_LIMIT) Query<Integer> limit) {
        return services.myGames.todo(call.bearer().token(), allOrPage(after, limit));
    }

    @Post("/me/seats")
    @Operation(
            id = "addSeat",
            summary = "Take one more seat",
            about = "With a device's token. The token in the body is used as in becoming a member.",
            tag = TAG)
    @Takes(example = "{\"token\": \"an invitation's token\", \"seat\": \"rome\"}")
    @Gives(status = 201, value = "The game, as `/v1/me` now lists it.")
    MyGame addSeat(
            Call call,
            Body<Joining.FurtherSeat> body,
            @Doc(IdempotencyKeys.BRIEF_DOC) @Header(IdempotencyKeys.HEADER) @Nullable String idempotencyKey) {
        Token device = call.bearer().token();
        return services.myGames.game(
                device,
                services.sealedReplies.once(
                        IdempotencyKeys.brief(call, idempotencyKey, body::get),
                        Holding.class,
                        keep -> services.joining.add(device, body.get(), keep)));
    }

    @Patch("/me")
    @Operation(
            id = "renameMe",
            summary = "Change your name",
            about = "With a device's token. The logs keep the name that you played under.",
            tag = TAG)
    @Takes(example = "{\"name\": \"Sam\"}")
    @Gives("The member.")
    Member rename(Call call, Body<NewName> body) {
        return services.members.rename(call.bearer().token(), body.get().name());
    }

    @Delete("/me")
    @Operation(
            id = "leave",
            summary = "Leave the server",
            about =
                    "With a device's token. It removes your address, devices, tokens and notices, and leaves your seats vacant. The logs keep the name that you played under.",
            tag = TAG)
    @Gives(status = 204, value = "You are no longer a member.")
    HttpResponse<?> leave(Call call) {
        services.members.remove(call.bearer().token());
        return cookie.clear(call);
    }
}
