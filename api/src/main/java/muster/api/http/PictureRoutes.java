package muster.api.http;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import muster.game.PictureId;
import muster.game.Refusal;
import muster.infra.pictures.PictureStore;
import muster.infra.pictures.Pictures;
import muster.infra.reads.ETags;
import reactor.core.publisher.Flux;
import reactor.core.scheduler.Schedulers;

/** Uploading and fetching pictures. */
@Controller("/v1")
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
final class PictureRoutes {

    private final Pictures pictures;
    private final PictureStore pictureStore;

    PictureRoutes(Pictures pictures, PictureStore pictureStore) {
        this.pictures = pictures;
        this.pictureStore = pictureStore;
    }

    @Post("/pictures")
    @Policy(who = Policy.Who.HOST, work = Policy.Work.READ, body = Policy.BodyLimit.PICTURE)
    HttpResponse<?> uploadAsHost(Call call) {
        return created(pictures.uploadAsHost(call.body().bytes()));
    }

    @Get("/pictures/{picture}")
    @Policy(who = Policy.Who.HOST)
    HttpResponse<?> fetchAsHost(Call call) {
        return file(call, pictures.forHost(id(call.path("picture"))));
    }

    @Post("/{games:campaigns|battles}/{id}/pictures")
    @Policy(work = Policy.Work.READ, body = Policy.BodyLimit.PICTURE)
    HttpResponse<?> upload(Call call) {
        return created(pictures.upload(call.caller(), call.game(), call.body().bytes()));
    }

    @Get("/{games:campaigns|battles}/{id}/pictures/{picture}")
    HttpResponse<?> fetch(Call call) {
        return file(call, pictures.forSeat(call.caller(), call.game(), id(call.path("picture"))));
    }

    private static PictureId id(String text) {
        if (!text.matches(PictureId.PATTERN)) {
            throw Refusal.badParameter("A picture's id is 64 hex digits, in lower case.");
        }
        return new PictureId(text);
    }

    private static HttpResponse<?> created(PictureStore.StoredPicture picture) {
        return Replies.record(picture).status(HttpStatus.CREATED);
    }

    /** A part is fetched only when the client has room for it, so a slow one holds no connection and little memory. */
    private HttpResponse<?> file(Call call, PictureStore.StoredPicture picture) {
        String version = "\"" + picture.id() + "\"";
        MutableHttpResponse<?> reply = ETags.held(call.header(HttpHeaders.IF_NONE_MATCH), version)
                ? HttpResponse.notModified()
                : HttpResponse.ok(
                                Flux.fromIterable(pictureStore.parts(picture)).subscribeOn(Schedulers.boundedElastic()))
                        .contentType(picture.type());
        return Replies.privately(reply).header(HttpHeaders.ETAG, version);
    }
}
