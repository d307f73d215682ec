package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Post;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.battle.result.ReportResult;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.games.GameRef;
import muster.infra.reads.ResultPreview;

/** What a result's form needs. */
@Controller("/v1/battles/{id}")
final class ResultRoutes extends Routes {
    @Post("/result-preview")
    @Policy(work = Policy.Work.VIEW)
    @Operation(
            id = "previewResult",
            summary = "Which units a result would take",
            about =
                    "The body is a `report-result`. Nothing is stored, and no unit is named that the seat may not know.")
    @Takes
    @Gives("Each side's losses, by unit.")
    ResultPreview preview(
            Call call,
            Body<ReportResult> result,
            @Doc("The entry after which to look. The default is the head.") Query<Integer> at,
            @Doc(AS) Query<Seat> as) {
        return ResultPreview.of(
                services.store,
                call.caller(),
                GameRef.parse(GameRef.BATTLES, call.path("id")),
                GameRef.BATTLES.wire().typed(result.json(), ReportResult.class),
                at.get(),
                as.get());
    }
}
