package muster.api.http;

import static muster.api.http.Policy.Who.PUBLIC;

import com.google.common.base.Suppliers;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.web.router.Router;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.api.openapi.Endpoint;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.form.Doc;
import muster.wire.Reply;

/** Where a program starts. */
@Controller
final class IndexRoutes extends Routes {
    @Reply
    record ApiIndex(
            @Doc("Every route that needs no id. The others lie under a game, or under what one of these lists.")
            List<StartingPoint> routes,

            @Doc("The path of the API's description.") String openapi,

            @Doc("The path of that description as a page.") String docs,

            @Doc("Whether this server can send mail: notices, and sign-in links.")
            boolean emailOffered) {}

    @Reply
    record StartingPoint(String method, String path, String summary, boolean needsToken) {}

    private final Supplier<List<StartingPoint>> routes;

    IndexRoutes(Router router) {
        this.routes = Suppliers.memoize(() -> router.uriRoutes()
                .map(Route::of)
                .filter(Route::described)
                .flatMap(route -> startingPoints(route.endpoint()))
                .distinct()
                .sorted(Comparator.comparing(StartingPoint::path).thenComparing(StartingPoint::method))
                .toList());
    }

    private static Stream<StartingPoint> startingPoints(Endpoint route) {
        return Stream.of("campaign", "battle")
                .map(kind -> new StartingPoint(
                        route.method().toUpperCase(Locale.ROOT),
                        route.pathFor(kind),
                        route.summaryFor(kind),
                        !route.open()))
                .filter(point -> !point.path().contains("{"));
    }

    @Get("/v1")
    @Policy(who = PUBLIC)
    @Operation(id = "readIndex", summary = "The routes' starting points")
    @Gives("Where to start, and what this server offers.")
    ApiIndex index() {
        return new ApiIndex(
                routes.get(),
                "/openapi.json",
                "/docs",
                services.subscriptions.settings().smtp() != null);
    }
}
