package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Patch;
import io.micronaut.http.annotation.Post;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.form.Doc;
import muster.infra.members.Members;
import muster.infra.seats.Member;

/** What the host does with members. */
@Controller("/v1/members")
@Policy(who = Policy.Who.HOST)
final class MemberListRoutes extends Routes {
    record MemberChange(
            @Doc("Whether he may create and import games.") boolean organiser) {}

    @Get
    @Operation(
            id = "listMembers",
            summary = "The server's members",
            about = "With the host key.",
            tag = MemberRoutes.TAG)
    @Gives("One page.")
    Members.MemberList list(
            @Doc("The `next` of the page before.") Query<String> after, @Doc(LIMIT) Query<Integer> limit) {
        return services.members.page(after.get(), pageSize(limit));
    }

    @Patch("/{member}")
    @Operation(
            id = "changeMember",
            summary = "Make a member an organiser, or no longer one",
            about = "With the host key.",
            tag = MemberRoutes.TAG)
    @Takes(example = "{\"organiser\": true}")
    @Gives("The member.")
    Member change(Call call, Body<MemberChange> body) {
        return services.members.setOrganiser(call.path("member"), body.get().organiser());
    }

    @Post("/{member}/sign-ins")
    @Operation(
            id = "makeMembersSignIn",
            summary = "Make a sign-in link for a member who has lost every device",
            about =
                    "With the host key. It works once, for a day. The host could read the member's secrets with it, so the log of each of his games says so.",
            tag = MemberRoutes.TAG)
    @Gives(status = 201, value = "The link.")
    DeviceRoutes.SignInLink signIn(Call call) {
        return DeviceRoutes.SignInLink.of(
                settings.base(call.request()), services.devices.signInByHost(call.path("member")));
    }
}
