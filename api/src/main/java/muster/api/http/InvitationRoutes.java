package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Delete;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Header;
import io.micronaut.http.annotation.Post;
import java.time.Instant;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.form.Doc;
import muster.infra.members.Invitations;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

/** One link for the club's chat. */
@Controller
@Policy(who = Policy.Who.MANAGER)
final class InvitationRoutes extends Routes {
    private static final String INVITATIONS = GAMES + "/{id}/invitations";
    private static final String BY =
            "With the umpire's main token or device, the device of the organiser who created the game, or the host key.";

    @Reply
    record IssuedInvitation(
            @Doc("Its id, by which it is withdrawn.") String id,
            @Doc("It is told only now.") String token,

            @Doc("Opens the console, with the token in its fragment.")
            String link,

            Instant expires) {}

    @Post(INVITATIONS)
    @Operation(
            id = "inviteTo{Kind}",
            summary = "Make a link by which players take the free seats",
            about = BY + " It never gives the umpire's seat, or any view. The body may be left out.")
    @Takes(example = "{}")
    @Gives(status = 201, value = "The invitation.")
    IssuedInvitation invite(
            Call call,
            Body<Invitations.InvitationSetup> body,
            @Doc(IdempotencyKeys.BRIEF_DOC) @Header(IdempotencyKeys.HEADER) @Nullable String idempotencyKey) {
        Invitations.Issued made = services.sealedReplies.once(
                IdempotencyKeys.brief(call, idempotencyKey, body::orEmpty),
                Invitations.Issued.class,
                keep -> services.invitations.issue(call.manager(), call.game(), body.orEmpty(), keep));
        return new IssuedInvitation(
                made.id(),
                made.token(),
                Settings.link(settings.base(call.request()), "join", made.token()),
                made.expires());
    }

    @Get(INVITATIONS)
    @Operation(
            id = "list{Kind}Invitations",
            summary = "The invitations that still work",
            about = BY + " A game may have 20.")
    @Gives("The invitations.")
    Invitations.InvitationList list(Call call) {
        return services.invitations.list(call.manager(), call.game());
    }

    @Delete(INVITATIONS + "/{invitation}")
    @Operation(
            id = "withdraw{Kind}Invitation",
            summary = "Withdraw an invitation",
            about = BY + " Those who have taken seats keep them.")
    @Gives(status = 204, value = "Its link no longer works.")
    void withdraw(Call call) {
        services.invitations.withdraw(call.manager(), call.game(), call.path("invitation"));
    }

    @Get("/v1/invitation")
    @Policy(who = Policy.Who.INVITATION)
    @Operation(
            id = "readInvitation",
            summary = "What an invitation offers",
            about = "With its token. A seat is free until it has been claimed or has sent a command.",
            tag = MemberRoutes.TAG)
    @Gives("The game's name, and its free seats.")
    Invitations.Invitation read(Call call) {
        return services.invitations.read(call.bearer().token());
    }
}
