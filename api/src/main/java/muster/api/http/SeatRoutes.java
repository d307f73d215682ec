package muster.api.http;

import static muster.api.http.Policy.Who.ANY_TOKEN;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import muster.api.openapi.Gives;
import muster.api.openapi.Needs;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.infra.games.GameRef;
import muster.infra.seats.GameAccess;
import muster.infra.seats.Keys;
import muster.wire.Reply;

/** Seats' tokens and keys. */
@Controller(Routes.GAMES + "/{id}/seats/{seat}")
final class SeatRoutes extends Routes {
    @Reply
    record SeatToken(
            @Doc("The seat's new token.") String token,
            @Doc("With the token in its fragment.") String link) {}

    record TokenState(
            @Doc("True if the seat was claimed, but the new token has never been used. This one then still works.")
            boolean claimUnfinished) {}

    @Reply
    record IssuedKey(
            @Doc("Its id, by which it is ended.") String key,
            @Doc("Its token.") String token,
            @Doc("With the token in its fragment.") String link) {}

    @Post("/token")
    @Needs(Needs.Right.MANAGE)
    @Policy(who = ANY_TOKEN)
    @Operation(
            id = "renew{Kind}Token",
            summary = "Claim or reassign a seat",
            about =
                    "With the seat's own token it is a claim, and the old token dies when the new one is first used. With the umpire's,"
                            + " the old one dies at once, and a member loses the seat. The host key does that for the umpire's seat, and for any seat of a game with no umpire. Each is a public entry.")
    @Gives("The new token.")
    SeatToken token(Call call) {
        GameRef<?> game = call.game();
        String token = services.seats.newToken(call.callerOrHost(), game, call.seat());
        return new SeatToken(token, settings.link(call.request(), game.rootRef(), call.seat(), token));
    }

    @Get("/token")
    @Operation(
            id = "check{Kind}Token",
            summary = "Whether your token still works, and has a successor",
            about = "With the seat's own token. One that has been replaced gets 401.")
    @Gives("It works.")
    TokenState tokenState(Call call) {
        GameAccess.admit(services.store, call.caller(), call.game());
        if (!call.caller().seat().equals(call.seat())) {
            throw Refusal.notYours("This token is not that seat's.");
        }
        return new TokenState(call.caller().key() == null && services.tokens.hasSuccessor(call.caller()));
    }

    @Post("/keys")
    @Needs(Needs.Right.MANAGE)
    @Operation(
            id = "issue{Kind}Key",
            summary = "Make a further key to a seat",
            about =
                    "With the seat's main token, or the umpire's, which is a public entry. A seat's keys end when its main token does.")
    @Takes(example = "{\"name\": \"A friend\"}")
    @Gives(status = 201, value = "The token is told only this once.")
    IssuedKey issueKey(Call call, Body<Keys.KeySetup> body) {
        call.caller().requireMain();
        Keys.KeySetup setup = body.get();
        Keys.Issued issued = services.keys.issue(call.caller(), call.game(), call.seat(), setup);
        return new IssuedKey(
                issued.key(),
                issued.token(),
                settings.link(call.request(), issued.opens(), call.seat(), issued.token()));
    }

    @Get("/keys")
    @Needs(Needs.Right.MANAGE)
    @Policy(who = ANY_TOKEN)
    @Operation(
            id = "list{Kind}Keys",
            summary = "A seat's further keys",
            about =
                    "With the seat's main token, or the umpire's. The spectator's token is shared, so it is shown none. In a game with no umpire, the host key lists the spectator's.")
    @Gives("The keys.")
    Keys.KeyList listKeys(Call call) {
        return services.keys.list(call.callerOrHost(), call.game(), call.seat());
    }

    @Delete("/keys/{key}")
    @Needs(Needs.Right.MANAGE)
    @Policy(who = ANY_TOKEN)
    @Operation(
            id = "end{Kind}Key",
            summary = "End a key, with its streams",
            about =
                    "With any token that may list it. The spectator's token ends only a key that it made, by the id that its maker was told.")
    @Gives(status = 204, value = "It is ended.")
    void endKey(Call call) {
        services.keys.end(call.callerOrHost(), call.game(), call.seat(), call.path("key"));
    }
}
