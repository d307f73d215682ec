package muster.api.openapi;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.ServerCommand;
import muster.infra.games.GameRef;
import muster.wire.Clerk;
import muster.wire.Json;
import muster.wire.Schemas;
import muster.wire.Wire;

/** The whole description, in OpenAPI 3.1, made from what the routes declare. */
public final class OpenApi {
    private static final String INTRODUCTION = """
            Muster keeps the books, the secrets and the dice of tabletop wargame campaigns and their battles.

            1. **Create a game** with the host key, which the server names when it starts, or as an organiser. The reply has a token for each seat.
            2. **Read the view** with a seat's token. Its `actions` say what that seat may do now. Each has a JSON Schema narrowed \
            to what is legal, and an `example` that is accepted as it stands, so a front end needs no rules of its own.
            3. **Send a command.** It makes one entry in the game's log, or gets a problem and stores nothing.
            4. **Follow the `stream`**, or poll the view with `If-None-Match`. `news` and `todo` say what has happened to the seat, and what waits for it.

            A campaign lists this round's `battles` in its view. Each is a game of its own under `/v1/battles`, where the \
            campaign's tokens work, and its id starts with the campaign's and a hyphen.

            In a battle with `"dice": "table"`, a command that needs a throw gets 422 `dice-needed`. Throw `count` of `die`, add \
            the faces to the command's `dice`, and send it again.

            A **member** is a person who holds seats, and his token works in all his games. `/v1/me` lists them. Where he holds \
            several seats in one game, the header `Muster-Seat` says which. For a program, he makes a token with a scope at `/v1/me/tokens`.

            Every read of a game has an `ETag`, and gives 304 for `If-None-Match`. A list that has a further page has `next`: \
            pass it as `after`, unless its description names another parameter. A reply to a token has the headers \
            `RateLimit-Policy: "token";q=200;w=1` and `RateLimit: "token";r=199;t=1`, where `r` is how many requests it has left \
            for the next `t` seconds. Past that it gets 429, with `Retry-After`.

            Each operation ends by naming the tokens that it takes. The security scheme `token` says what those names mean.

            The replies' examples were recorded from a server. Their long lists and texts are cut short.

            Fixed words may be typed in any letter case. Later releases may add fields, commands and events, so pass over those that you don't know.""";

    private static final String PROBLEMS = """
            400 malformed; 401 no valid token; 403 not this seat's to do; 404 no such game or entry; 408 the body stalled; \
            409 a key reused; 410 the game is deleted; 412 the game has moved on; 413 and 429 past a limit; \
            422 against the rules; 503 the database is away, or its disk is full.""";

    private static final String TOKEN = """
            Each operation lists the tokens that it takes, in its description and in `x-tokens`, and gives any other 403. \
            It may still refuse a token of the wrong game or seat.

            """
            + Stream.of(TokenType.values())
                    .map(type -> "- `" + type.word() + "`: " + type.meaning)
                    .collect(Collectors.joining("\n"));

    private static final String SEAT = """
            Which seat a member acts for, percent-encoded. It is needed only in a game where he holds several, \
            and without it he there gets 400 `seat-needed`.""";

    private OpenApi() {}

    public static ObjectNode describe(List<Endpoint> routes) {
        ObjectNode root = Json.object().put("openapi", "3.1.0");
        root.putObject("info").put("title", "Muster").put("version", "1").put("description", INTRODUCTION);
        ArrayNode security = root.putArray("security");
        security.addObject().putArray("token");
        ObjectNode atASeat = security.addObject();
        atASeat.putArray("token");
        atASeat.putArray("seat");
        ObjectNode paths = root.putObject("paths");
        ObjectNode webhooks = root.putObject("webhooks");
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
        PathWriter campaigns = new PathWriter(paths, GameRef.CAMPAIGNS, schemas);
        PathWriter battles = new PathWriter(paths, GameRef.BATTLES, schemas);
        for (Endpoint route : sorted) {
            if (!campaigns.isOfKind(route) && !battles.isOfKind(route)) {
                campaigns.write(route);
                if (route.path().contains("{games}")) {
                    battles.write(route);
                }
            }
        }
        Webhooks.write(webhooks, schemas);
        ReplyExamples.addTo(root);
        return root;
    }

    /** What belongs to no one route. */
    private static Schemas components(ObjectNode components) {
        Wire wire = GameRef.CAMPAIGNS.wire();
        Schemas schemas = Schemas.into(components.putObject("schemas").set("ProblemCode", ProblemCodes.schema()));
        ObjectNode headers = components.putObject("headers");
        header(headers, "ETag", "Send it as `If-None-Match`, to get 304 while the reply is the same.");
        header(
                headers,
                "RateLimit-Policy",
                "Such as `\"token\";q=200;w=1`: a token may send `q` requests in `w` seconds.");
        header(headers, "RateLimit", "Such as `\"token\";r=199;t=1`: it has `r` left for the next `t` seconds.");
        header(headers, "Retry-After", "With a 429 or a 503: how many seconds to wait.");
        ObjectNode schemes = components.putObject("securitySchemes");
        schemes.putObject("token").put("type", "http").put("scheme", "bearer").put("description", TOKEN);
        // As a parameter, it would be one more argument of every generated method.
        schemes.putObject("seat")
                .put("type", "apiKey")
                .put("in", "header")
                .put("name", "Muster-Seat")
                .put("description", SEAT);
        ObjectNode problem =
                components.putObject("responses").putObject("Problem").put("description", PROBLEMS);
        PathWriter.headers(problem, "RateLimit-Policy", "RateLimit", "Retry-After");
        problem.putObject("content")
                .putObject("application/problem+json")
                .set("schema", wire.schema(Problem.class, schemas));
        return schemas;
    }

    private static void header(ObjectNode headers, String name, String description) {
        headers.putObject(name).put("description", description).set("schema", Schemas.typed("string"));
    }
}
