package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import muster.api.maps.MapReading;
import muster.api.maps.MapRequest;
import muster.api.openapi.OpenApi;
import muster.api.qr.QrCode;
import muster.api.rosters.RosterReader;
import muster.battle.Arm;
import muster.game.Refusal;
import muster.infra.catalogue.Catalogue;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.reads.Briefings;
import muster.wire.Json;

/** The routes that belong to no game. */
@Controller
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
final class OpenRoutes {

    private static final class Described {

        static final JsonNode RULES = Catalogue.rules();
    }

    private final Database database;
    private final Metrics metrics;
    private final Briefings briefings;

    OpenRoutes(Database database, Metrics metrics, Briefings briefings) {
        this.database = database;
        this.metrics = metrics;
        this.briefings = briefings;
    }

    @Get("/health")
    @Policy(who = Policy.Who.PUBLIC)
    HttpResponse<?> health() {
        database.requireReady();
        return Replies.json(Json.object().put("status", "up"));
    }

    @Get("/metrics")
    @Policy(who = Policy.Who.HOST)
    HttpResponse<?> metrics(Call call) {
        return HttpResponse.ok(metrics.scrape().getBytes(UTF_8))
                .contentType("text/plain; version=0.0.4; charset=utf-8");
    }

    @Get("/openapi.json")
    @Policy(who = Policy.Who.PUBLIC)
    HttpResponse<?> openApi() {
        return Replies.json(OpenApi.describe());
    }

    @Get("/v1/me")
    @Policy(who = Policy.Who.ANY_TOKEN)
    HttpResponse<?> me(Call call) {
        return Replies.record(call.token().map(briefings::me).orElse(Briefings.Me.HOST));
    }

    @Get("/v1/rules")
    @Policy(who = Policy.Who.PUBLIC)
    HttpResponse<?> rules() {
        return Replies.json(Described.RULES);
    }

    @Get("/v1/scenarios")
    @Policy(who = Policy.Who.PUBLIC)
    HttpResponse<?> scenarios() {
        return Replies.json(
                Json.object().set("scenarios", GameRef.CAMPAIGNS.wire().write(Catalogue.scenarios())));
    }

    @Get("/v1/scenarios/{id}")
    @Policy(who = Policy.Who.PUBLIC)
    HttpResponse<?> scenario(String id) {
        return Replies.json(Catalogue.scenario(id)
                .orElseThrow(() -> new Refusal(
                        Refusal.Ground.NOT_FOUND,
                        "no-such-scenario",
                        "There is no such scenario. /v1/scenarios lists them.")));
    }

    @Post("/v1/rosters")
    @Policy(who = Policy.Who.ANY_TOKEN, work = Policy.Work.READ, body = Policy.BodyLimit.USUAL)
    HttpResponse<?> roster(Call call) {
        String type = requireNonNullElse(call.header(HttpHeaders.CONTENT_TYPE), "");
        Query query = call.query();
        RosterReader reader = new RosterReader(
                query.word("as", RosterReader.As.class),
                query.text("columns"),
                query.text("sheet"),
                query.word("arm", Arm.class));
        return Replies.record(reader.read(call.body().bytes(), type));
    }

    @Post("/v1/maps")
    @Policy(who = Policy.Who.ANY_TOKEN, work = Policy.Work.READ, body = Policy.BodyLimit.USUAL)
    HttpResponse<?> map(Call call) {
        Query query = call.query();
        String type = requireNonNullElse(call.header(HttpHeaders.CONTENT_TYPE), "");
        MapRequest files = MapRequest.of(call.body().bytes(), type, query.text("columns"));
        return Replies.record(query.flag("columnsOnly") ? MapReading.columnsOf(files) : MapReading.of(files));
    }

    @Post("/v1/qr-codes")
    @Policy(who = Policy.Who.ANY_TOKEN, work = Policy.Work.READ, body = Policy.BodyLimit.USUAL)
    HttpResponse<?> qrCode(Call call) {
        return Replies.record(QrCode.of(call.json(QrCode.QrText.class).text()));
    }
}
