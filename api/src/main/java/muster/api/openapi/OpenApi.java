package muster.api.openapi;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import muster.game.ServerCommand;
import muster.infra.games.GameRef;
import muster.infra.notices.Notice;
import muster.wire.Clerk;
import muster.wire.Json;
import muster.wire.Schemas;
import muster.wire.Wire;

/** The whole description, in OpenAPI 3.1, made from what the routes declare. */
public final class OpenApi {
    private static final String INTRODUCTION = """
            Muster keeps the books, the secrets and the dice of tabletop wargame campaigns and their battles.

            1. **Create a game** with the host key, which the server names when it starts. The reply has a token for each seat.
            2. **Read the view** with a seat's token. Its `actions` say what that seat may do now. Each has a JSON Schema narrowed \
            to what is legal, and an `example` that is accepted as it stands, so a front end needs no rules of its own.
            3. **Send a command.** It makes one entry in the game's log, or gets a problem and stores nothing.
            4. **Follow the `stream`**, or poll the view with `If-None-Match`. `news` and `todo` say what has happened to the seat, and what waits for it.

            A campaign lists this round's `battles` in its view. Each is a game of its own under `/v1/battles`, where the \
            campaign's tokens work, and its id starts with the campaign's and a hyphen.

            In a battle with `"dice": "table"`, a command that needs a throw gets 422 `dice-needed`. Throw `count` of `die`, add \
            the faces to the command's `dice`, and send it again.

            Fixed words may be typed in any letter case. Later releases may add fields, commands and events, so pass over those that you don't know.""";

    private static final String PROBLEMS = """
            400 malformed; 401 no valid token; 403 not this seat's to do; 404 no such game or entry; 408 the body stalled; \
            409 a key reused; 410 the game is deleted; 412 the game has moved on; 413 and 429 past a limit; \
            422 against the rules; 503 the database is away, or its disk is full.""";

    private OpenApi() {}

    public static ObjectNode describe(List<Endpoint> routes) {
        ObjectNode root = Json.object().put("openapi", "3.1.0");
        root.putObject("info").put("title", "Muster").put("version", "1").put("description", INTRODUCTION);
        root.putArray("security").addObject().putArray("token");
        ObjectNode paths = root.putObject("paths");
        Schemas schemas = components(root.putObject("components"));

        // Of two records with one name the first keeps it, so the order is fixed.
        List<Endpoint> sorted = routes.stream()
                .sorted(Comparator.comparing(Endpoint::path).thenComparing(Endpoint::method))
                .toList();
        for (Clerk<?> clerk : List.of(GameRef.CAMPAIGNS, GameRef.BATTLES)) {
            PathWriter writer = new PathWriter(paths, clerk, schemas);
            sorted.stream().filter(writer::isOfKind).forEach(writer::write);
            writer.schema(ServerCommand.class);
        }
        PathWriter others = new PathWriter(paths, GameRef.CAMPAIGNS, schemas);
        sorted.stream()
                .filter(route -> !route.path().matches("/v1/(\\{games}|campaigns|battles).*"))
                .forEach(others::write);
        return root;
    }

    /** What belongs to no one route. */
    private static Schemas components(ObjectNode components) {
        Wire wire = GameRef.CAMPAIGNS.wire();
        Schemas schemas = Schemas.into(components.putObject("schemas").set("ProblemCode", ProblemCodes.schema()));
        wire.schema(Notice.Body.class, schemas);
        components
                .putObject("securitySchemes")
                .putObject("token")
                .put("type", "http")
                .put("scheme", "bearer")
                .put("description", "A seat's token, or the host key.");
        components
                .putObject("responses")
                .putObject("Problem")
                .put("description", PROBLEMS)
                .putObject("content")
                .putObject("application/problem+json")
                .set("schema", wire.schema(Problem.class, schemas));
        return schemas;
    }
}
