package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import java.net.URL;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import muster.game.Refusal;
import muster.game.Seeds;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** The console, the API's page, and the libraries that they load. All of it comes from the jar. */
@Controller
@Policy(who = Policy.Who.PUBLIC)
final class PageRoutes extends Routes {
    /** By a file's extension, where that isn't "text/" and the extension. */
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript", "json", "application/json", "svg", "image/svg+xml", "txt", "text/plain");

    private static final Map<String, String> WEBJARS = Map.of(
            "lit-html",
            webJar("org.webjars.npm", "lit-html"),
            "d3",
            webJar("org.webjars.npm", "d3"),
            "swagger-ui",
            webJar("org.webjars", "swagger-ui"));
    /** Only files that exist are kept, so the jar bounds it. */
    private static final Map<String, StaticFile> FILES = new ConcurrentHashMap<>();

    private static final String LOCKED =
            "; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    /** The import map is the one inline script, and only Lit's templates may make markup. */
    private static final String CONSOLE_POLICY = "default-src 'self'; img-src 'self' blob: data:; script-src 'self' '"
            + importMapHash() + "'; require-trusted-types-for 'script'; trusted-types lit-html" + LOCKED;
    /** Swagger UI needs inline styles. */
    private static final String DOCS_POLICY =
            "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'" + LOCKED;

    @Get
    HttpResponse<?> console(HttpRequest<?> request) {
        return file(request, "/web/index.html", CONSOLE_POLICY);
    }

    @Get("/console/{+path}")
    HttpResponse<?> consoleFile(HttpRequest<?> request, String path) {
        return file(request, "/web/console/" + plain(path), CONSOLE_POLICY);
    }

    @Get("/lib/{library:lit-html|d3}/{+path}")
    HttpResponse<?> library(HttpRequest<?> request, String library, String path) {
        return file(request, WEBJARS.get(library) + plain(path), CONSOLE_POLICY);
    }

    @Get("/docs")
    HttpResponse<?> docs(HttpRequest<?> request) {
        return file(request, "/web/docs.html", DOCS_POLICY);
    }

    @Get("/docs/{name:start\\.js|swagger-ui\\.css|swagger-ui-bundle\\.js}")
    HttpResponse<?> docsFile(HttpRequest<?> request, String name) {
        return file(request, name.equals("start.js") ? "/web/docs.js" : WEBJARS.get("swagger-ui") + name, DOCS_POLICY);
    }

    /** No step of it can lead out of its folder. */
    private static String plain(String path) {
        if (!path.matches("([a-z0-9-]+/){0,3}[a-z0-9-]+(\\.min)?\\.(js|css|json|svg|txt)")) {
            throw missing();
        }
        return path;
    }

    private static final class StaticFile {
        final byte[] content;
        final String etag;

        StaticFile(String path) {
            content = resource(path);
            etag = "\"" + Seeds.sha256(content) + "\"";
        }
    }

    private static Refusal missing() {
        return new Refusal(Refusal.Ground.NOT_FOUND, "no-such-route", "There is no such file.");
    }

    /** A browser asks each time, so that an upgrade never leaves it half of the old console. */
    private static HttpResponse<?> file(HttpRequest<?> request, String path, String policy) {
        StaticFile file = FILES.computeIfAbsent(path, StaticFile::new);
        String extension = path.substring(path.lastIndexOf('.') + 1);
        String type = TYPES.getOrDefault(extension, "text/" + extension) + "; charset=utf-8";
        return Replies.page(
                Replies.unlessHeld(
                        request.getHeaders().get(HttpHeaders.IF_NONE_MATCH),
                        file.etag,
                        () -> HttpResponse.ok(file.content).contentType(type)),
                "no-cache",
                policy);
    }

    private static String text(String path, String pattern) {
        return Pattern.compile(pattern)
                .matcher(new String(resource(path), UTF_8))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private static String importMapHash() {
        String map = text("/web/index.html", "<script type=\"importmap\">(.*)</script>");
        return "sha256-"
                + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Seeds.sha256(map.getBytes(UTF_8))));
    }

    private static String webJar(String group, String name) {
        return "/META-INF/resources/webjars/" + name + "/"
                + text("/META-INF/maven/" + group + "/" + name + "/pom.properties", "version=(\\S+)") + "/";
    }

    private static byte[] resource(String path) {
        URL file = Optional.ofNullable(PageRoutes.class.getResource(path)).orElseThrow(PageRoutes::missing);
        return Uncheck.get(() -> IOUtils.toByteArray(file));
    }
}
