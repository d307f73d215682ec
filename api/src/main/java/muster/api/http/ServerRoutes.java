package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static muster.api.http.Policy.Who.HOST;
import static muster.api.http.Policy.Who.PUBLIC;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.base.Suppliers;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.web.router.Router;
import java.util.List;
import java.util.function.Supplier;
import muster.api.openapi.Gives;
import muster.api.openapi.OpenApi;
import muster.api.openapi.Operation;
import muster.battle.setup.BattleSetup;
import muster.campaign.setup.CampaignSetup;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.infra.catalogue.Catalogue;
import muster.infra.catalogue.SystemCatalogue;
import muster.wire.Json;

/** What the server tells of itself. */
@Controller
final class ServerRoutes extends Routes {
    record Health(@Doc("`up`.") String status) {}

    record Scenarios(@Doc("Campaigns first.") List<Catalogue.Scenario> scenarios) {}

    private final Metrics metrics;
    private final Supplier<SystemCatalogue> systems = Suppliers.memoize(SystemCatalogue::read);

    /** Only its text is kept, since the tree takes many times the room. */
    private final Supplier<byte[]> description;

    ServerRoutes(Metrics metrics, Router router) {
        this.metrics = metrics;
        this.description = Suppliers.memoize(() -> Json.bytes(OpenApi.describe(router.uriRoutes()
                .map(Route::of)
                .filter(Route::described)
                .map(Route::endpoint)
                .toList())));
    }

    @Get("/health")
    @Policy(who = PUBLIC)
    @Operation(id = "checkHealth", summary = "Whether the server can take commands")
    @Gives("It can.")
    Health health() {
        services.database.requireReady();
        return new Health("up");
    }

    @Get("/metrics")
    @Policy(who = HOST)
    @Operation(id = "readMetrics", summary = "Metrics for Prometheus", about = "With the host key.")
    @Gives(value = "In Prometheus's text format.", types = "text/plain")
    HttpResponse<?> metrics() {
        return HttpResponse.ok(metrics.scrape().getBytes(UTF_8))
                .contentType("text/plain; version=0.0.4; charset=utf-8");
    }

    @Get("/openapi.json")
    @Policy(who = PUBLIC)
    HttpResponse<?> openApi() {
        return Replies.json(HttpResponse.ok(), description.get());
    }

    @Get("/v1/rules")
    @Policy(who = PUBLIC)
    @Operation(id = "listRules", summary = "The rule systems")
    @Gives("The catalogue.")
    SystemCatalogue rules() {
        return systems.get();
    }

    @Get("/v1/scenarios")
    @Policy(who = PUBLIC)
    @Operation(id = "listScenarios", summary = "The bundled set-ups")
    @Gives("The catalogue.")
    Scenarios scenarios() {
        return new Scenarios(Catalogue.scenarios());
    }

    @Get("/v1/scenarios/{id}")
    @Policy(who = PUBLIC)
    @Operation(id = "readScenario", summary = "One bundled set-up")
    @Gives(
            value = "Ready to change and post.",
            anyOf = {CampaignSetup.class, BattleSetup.class})
    ObjectNode scenario(String id) {
        return Catalogue.scenario(id)
                .orElseThrow(() -> new Refusal(
                        Refusal.Ground.NOT_FOUND,
                        "no-such-scenario",
                        "There is no such scenario. /v1/scenarios lists them."));
    }
}
