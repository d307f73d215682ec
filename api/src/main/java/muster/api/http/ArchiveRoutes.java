package muster.api.http;

import static muster.api.http.Policy.Work.ARCHIVE;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import java.io.IOException;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.form.Doc;
import muster.infra.TempFile;
import muster.infra.archive.Verdict;
import muster.infra.archive.Verifier;

/** Export and audit. */
@Controller(Routes.GAMES + "/{id}")
@Policy(work = ARCHIVE)
final class ArchiveRoutes extends Routes {
    static final String JSON_LINES = "application/x-ndjson";

    @Get("/export")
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

    @Get("/audit")
    @Operation(id = "audit{Kind}", summary = "What verifying finds in the part that this seat may export")
    @Gives("The verdict.")
    Verdict audit(Call call) throws IOException {
        try (TempFile file = new TempFile()) {
            services.archives.export(call.caller(), call.game(), false, file);
            return Verifier.verify(file);
        }
    }
}
