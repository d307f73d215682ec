package muster.api.http;

import static java.util.Objects.requireNonNull;

import io.micronaut.http.HttpResponse;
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
import muster.game.form.Range;
import muster.infra.members.Devices;
import muster.infra.members.Programs;
import muster.infra.seats.Token;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

/** A member's tokens: his devices', the sign-in links that make those, and his programs'. */
@Controller("/v1")
@Policy(who = Policy.Who.MEMBER)
final class DeviceRoutes extends Routes {
    private static final String TAG = MemberRoutes.TAG;
    private static final String BY_DEVICE = "With a device's token.";

    @Reply
    record SignInLink(
            @Doc("It works once, at `POST /v1/me/devices`.") String token,

            @Doc("Opens the console, with the token in its fragment.")
            String link,

            Instant expires) {
        static SignInLink of(String base, Devices.SignIn made) {
            return new SignInLink(made.token(), Settings.link(base, "sign-in", made.token()), made.expires());
        }
    }

    record SignInOffer(@Doc("The member's.") String name, Instant expires) {}

    record NewDevice(
            @Doc("What to call it in the list, such as `Chrome on Android`.") @Range(max = 100) @Nullable
            String name) {}

    private final DeviceCookie cookie;

    DeviceRoutes(DeviceCookie cookie) {
        this.cookie = cookie;
    }

    @Post("/me/sign-ins")
    @Operation(
            id = "makeSignIn",
            summary = "Make a link that signs another device in",
            about = BY_DEVICE + " The link works once, for 15 minutes, and ends if this device is signed out.",
            tag = TAG)
    @Gives(status = 201, value = "The link.")
    SignInLink signIn(Call call) {
        return SignInLink.of(
                settings.base(call.request()),
                services.devices.signIn(call.bearer().token()));
    }

    @Get("/sign-in")
    @Policy(who = Policy.Who.SIGN_IN)
    @Operation(
            id = "readSignIn",
            summary = "Whose a sign-in link is",
            about = "With its token, which isn't used up.",
            tag = TAG)
    @Gives("It still works.")
    SignInOffer offer(Call call) {
        return new SignInOffer(
                call.member().name(), requireNonNull(call.bearer().token().expires()));
    }

    @Post("/me/devices")
    @Policy(who = Policy.Who.NEW_DEVICE, body = Policy.BodyLimit.SMALL)
    @Operation(
            id = "addDevice",
            summary = "Sign this device in",
            about = "With a sign-in link's token, which is used up. The body may be left out.",
            tag = TAG)
    @Takes(example = "{\"name\": \"Laptop\"}")
    @Gives(status = 201, value = "The member, and this device's token.")
    HttpResponse<Devices.SignedIn> addDevice(
            Call call,
            Body<NewDevice> body,
            @Doc(IdempotencyKeys.SECRET_DOC) @Header(IdempotencyKeys.HEADER) @Nullable String idempotencyKey) {
        Devices.SignedIn added = services.sealedReplies.once(
                IdempotencyKeys.brief(call, IdempotencyKeys.secret(idempotencyKey), body::orEmpty),
                Devices.SignedIn.class,
                keep -> services.devices.add(
                        call.bearer().token(), body.orEmpty().name(), keep));
        return cookie.set(call.request(), HttpResponse.ok(added), added.token());
    }

    @Get("/me/devices")
    @Operation(
            id = "listDevices",
            summary = "Your devices",
            about = BY_DEVICE + " Past 50, the longest unused is signed out.",
            tag = TAG)
    @Gives("The devices.")
    Devices.DeviceList devices(Call call) {
        return services.devices.list(call.bearer().token());
    }

    @Delete("/me/devices/{device}")
    @Operation(id = "signOut", summary = "Sign a device out", about = BY_DEVICE + " It may be this one.", tag = TAG)
    @Gives(status = 204, value = "Its token, its streams and its sign-in links have ended.")
    HttpResponse<?> signOut(Call call) {
        Token own = call.bearer().token();
        services.devices.end(own, Token.TokenKind.DEVICE, call.path("device"));
        return own.id().equals(call.path("device")) ? cookie.clear(call) : HttpResponse.noContent();
    }

    @Post("/me/tokens")
    @Operation(
            id = "issueProgramToken",
            summary = "Make a token for a program",
            about = BY_DEVICE + " The new one works in all your games, within its scopes, and can make no other token.",
            tag = TAG)
    @Takes(example = "{\"name\": \"The club's bot\", \"scopes\": [\"todo\"]}")
    @Gives(status = 201, value = "The token is told only this once.")
    Programs.IssuedProgramToken issue(
            Call call,
            Body<Programs.ProgramSetup> body,
            @Doc(IdempotencyKeys.BRIEF_DOC) @Header(IdempotencyKeys.HEADER) @Nullable String idempotencyKey) {
        return services.sealedReplies.once(
                IdempotencyKeys.brief(call, idempotencyKey, body::get),
                Programs.IssuedProgramToken.class,
                keep -> services.programs.issue(call.bearer().token(), body.get(), keep));
    }

    @Get("/me/tokens")
    @Operation(
            id = "listProgramTokens",
            summary = "Your programs' tokens",
            about = BY_DEVICE + " You may have 50.",
            tag = TAG)
    @Gives("Those that haven't expired.")
    Programs.ProgramTokenList programs(Call call) {
        return services.programs.list(call.bearer().token());
    }

    @Delete("/me/tokens/{token}")
    @Operation(id = "endProgramToken", summary = "End a program's token, by its id", about = BY_DEVICE, tag = TAG)
    @Gives(status = 204, value = "It is ended, with its streams.")
    void end(Call call) {
        services.devices.end(call.bearer().token(), Token.TokenKind.PROGRAM, call.path("token"));
    }
}
