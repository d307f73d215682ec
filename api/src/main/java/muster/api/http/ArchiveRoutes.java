package muster.api.http;

import static muster.api.http.Policy.Who.HOST;
import static muster.api.http.Policy.Work.ARCHIVE;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import java.io.IOException;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.game.form.Doc;
import muster.infra.TempFile;
import muster.infra.archive.Verdict;
import muster.infra.archive.Verifier;

/** Export, audit and import. */
@Controller
final class ArchiveRoutes extends Routes {
    private static final String JSON_LINES = "application/x-ndjson";

    @Get(GAMES + "/{id}/export")
    @Policy(work = ARCHIVE)
    @Operation(
            id = "export{Kind}",
            summary = "The archive",
            about =
                    "A full umpire gets everything, and anyone else the part that has opened. A campaign's includes its battles.")
    @Gives(value = "JSON Lines.", types = JSON_LINES)
    HttpResponse<?> export(
            Call call,
            @Doc("Stop where the log is broken, so that the archive can be imported.") Query<Boolean> unbroken)
            throws IOException {
        try (TempFile file = new TempFile()) {
            services.archives.export(call.caller(), call.game(), unbroken.or(false), file);
            return Replies.file(file, new MediaType(JSON_LINES))
                    .header(
                            HttpHeaders.CONTENT_DISPOSITION,
                            "attachment; filename=\"muster-" + call.game().id() + ".jsonl\"");
        }
    }

    @Get(GAMES + "/{id}/audit")
    @Policy(work = ARCHIVE)
    @Operation(id = "audit{Kind}", summary = "What verifying finds in the part that this seat may export")
    @Gives("The verdict.")
    Verdict audit(Call call) throws IOException {
        try (TempFile file = new TempFile()) {
            services.archives.export(call.caller(), call.game(), file);
            return Verifier.verify(file);
        }
    }

    @Post("/v1/imports")
    @Policy(who = HOST, work = ARCHIVE, body = Policy.BodyLimit.ARCHIVE)
    @Operation(
            id = "importArchive",
            summary = "Import an archive",
            about =
                    "With the host key. It is verified first, and is all or nothing. It gets a new id and new tokens, and if it still runs a fresh seed.")
    @Takes(types = JSON_LINES)
    @Gives(status = 201, value = "The new game.")
    HttpResponse<Created> importArchive(Call call) throws IOException {
        return Created.reply(
                settings.base(call.request()),
                services.archives.importFrom(call.body().file()));
    }
}
