package muster.api.http;

import static muster.api.http.Policy.Work.READ;

import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Header;
import io.micronaut.http.annotation.Post;
import muster.api.openapi.Gives;
import muster.api.openapi.Needs;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.PictureId;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.infra.pictures.PictureStore;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** Uploading and fetching pictures. */
@Controller
final class PictureRoutes extends Routes {
    private static final String PNG = "image/png";
    private static final String JPEG = "image/jpeg";
    private static final String WEBP = "image/webp";
    private static final String HELD = "The `ETag` of the file, which never changes.";

    @Post("/v1/pictures")
    @Policy(who = Policy.Who.ORGANISER, work = READ, body = Policy.BodyLimit.PICTURE)
    @Operation(
            id = "uploadPicture",
            summary = "Upload a picture, to name it in a set-up",
            about =
                    "With the host key, or an organiser's device. The body is the file: PNG, JPEG or WebP, of up to 10 MB.")
    @Takes(types = {PNG, JPEG, WEBP})
    @Gives(status = 201, value = "The picture as it is stored.")
    PictureStore.StoredPicture uploadForSetup(Call call) {
        return services.pictures.uploadForSetup(call.body().bytes(), call.organiser());
    }

    @Get("/v1/pictures/{picture}")
    @Policy(who = Policy.Who.ORGANISER)
    @Operation(id = "readPicture", summary = "A picture, for a set-up")
    @Gives(
            value = "The file.",
            types = {PNG, JPEG, WEBP})
    @Gives(status = 304, value = "You hold it already.")
    HttpResponse<?> fetchForSetup(Call call, @Doc(HELD) @Header("If-None-Match") @Nullable String ifNoneMatch) {
        return file(ifNoneMatch, services.pictures.forSetup(id(call), call.organiser()));
    }

    @Post(GAMES + "/{id}/pictures")
    @Needs(Needs.Right.PLAY)
    @Policy(work = READ, body = Policy.BodyLimit.PICTURE)
    @Operation(
            id = "upload{Kind}Picture",
            summary = "Upload a picture, to name it in a command",
            about =
                    "The body is the file: PNG, JPEG or WebP, of up to 10 MB. The camera's data is taken out. Only your seat sees it until an entry names it.")
    @Takes(types = {PNG, JPEG, WEBP})
    @Gives(status = 201, value = "The picture as it is stored.")
    PictureStore.StoredPicture upload(Call call) {
        return services.pictures.upload(call.caller(), call.game(), call.body().bytes());
    }

    @Get(GAMES + "/{id}/pictures/{picture}")
    @Operation(
            id = "read{Kind}Picture",
            summary = "A picture",
            about =
                    "For the seat that uploaded it, and any that may read an entry which names it. A campaign and its battles share their pictures.")
    @Gives(
            value = "The file.",
            types = {PNG, JPEG, WEBP})
    @Gives(status = 304, value = "You hold it already.")
    HttpResponse<?> fetch(Call call, @Doc(HELD) @Header("If-None-Match") @Nullable String ifNoneMatch) {
        return file(ifNoneMatch, services.pictures.forSeat(call.caller(), call.game(), id(call)));
    }

    private static PictureId id(Call call) {
        String text = call.path("picture");
        if (!text.matches(PictureId.PATTERN)) {
            throw Refusal.badParameter("A picture's id is 64 hex digits, in lower case.");
        }
        return new PictureId(text);
    }

    /** A part is fetched only when the client has room for it, so a slow one holds no connection and little memory. */
    private HttpResponse<?> file(@Nullable String ifNoneMatch, PictureStore.StoredPicture picture) {
        return Replies.privately(Replies.unlessHeld(
                ifNoneMatch,
                "\"" + picture.id() + "\"",
                () -> HttpResponse.ok(Flux.fromIterable(services.pictureStore.parts(picture))
                                .subscribeOn(Schedulers.boundedElastic()))
                        .contentType(picture.type())));
    }
}
