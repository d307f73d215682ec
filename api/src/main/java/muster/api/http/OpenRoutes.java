package muster.api.http;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Consumes;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.Produces;
import io.micronaut.scheduling.TaskExecutors;
import io.micronaut.scheduling.annotation.ExecuteOn;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.Properties;
import muster.api.openapi.OpenApi;
import muster.api.rosters.Roster;
import muster.game.Refusal;
import muster.infra.play.Catalogue;
import muster.infra.store.GameRef;
import muster.wire.Json;

/** The routes that belong to no game. */
@Controller
@ExecuteOn(TaskExecutors.BLOCKING)
@Consumes(MediaType.ALL)
@Produces(MediaType.ALL)
final class OpenRoutes {
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'";
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript");

    private final Gate gate;

    private static final class Described {
        static final JsonNode OPEN_API = OpenApi.describe();
        static final JsonNode RULES = Catalogue.rules();
    }

    OpenRoutes(Gate gate) {
        this.gate = gate;
    }

    @Get("/health")
    HttpResponse<?> health() {
        gate.services.database.one("select 1", row -> true);
        return Replies.json(Json.object().put("status", "up"));
    }

    @Get("/openapi.json")
    HttpResponse<?> openApi() {
        return Replies.json(Described.OPEN_API);
    }

    @Get("/v1/rules")
    HttpResponse<?> rules() {
        return Replies.json(Described.RULES);
    }

    @Get("/v1/scenarios")
    HttpResponse<?> scenarios() {
        return Replies.json(
                Json.object().set("scenarios", GameRef.CAMPAIGNS.wire().write(Catalogue.scenarios())));
    }

    @Get("/v1/scenarios/{id}")
    HttpResponse<?> scenario(String id) {
        return Replies.json(Catalogue.scenario(id)
                .orElseThrow(() -> new Refusal(
                        Refusal.Ground.NOT_FOUND,
                        "no-such-scenario",
                        "There is no such scenario. /v1/scenarios lists them.")));
    }

    @Post("/v1/rosters")
    HttpResponse<?> roster(HttpRequest<?> request) {
        gate.anyone(request);
        String type = requireNonNullElse(request.getHeaders().get(HttpHeaders.CONTENT_TYPE), "");
        return Replies.record(Roster.read(Bodies.bytes(request), type));
    }

    @Get
    HttpResponse<?> home() throws IOException {
        return file("/web/index.html");
    }

    @Get("/docs")
    HttpResponse<?> docs() throws IOException {
        return file("/web/docs.html");
    }

    @Get("/docs/{name:start\\.js|swagger-ui\\.css|swagger-ui-bundle\\.js}")
    HttpResponse<?> docsFile(String name) throws IOException {
        if (name.equals("start.js")) {
            return file("/web/docs.js");
        }
        Properties webJar = new Properties();
        webJar.load(new ByteArrayInputStream(resource("/META-INF/maven/org.webjars/swagger-ui/pom.properties")));
        return file("/META-INF/resources/webjars/swagger-ui/" + webJar.getProperty("version") + "/" + name);
    }

    private static HttpResponse<?> file(String path) throws IOException {
        return HttpResponse.ok(resource(path))
                .contentType(TYPES.get(path.substring(path.lastIndexOf('.') + 1)) + "; charset=utf-8")
                .header("Content-Security-Policy", POLICY);
    }

    private static byte[] resource(String path) throws IOException {
        try (InputStream in = requireNonNull(OpenRoutes.class.getResourceAsStream(path), path)) {
            return in.readAllBytes();
        }
    }
}
