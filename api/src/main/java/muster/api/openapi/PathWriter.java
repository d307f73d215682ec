package muster.api.openapi;

import static java.util.Objects.requireNonNull;
import static muster.wire.Schemas.typed;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import muster.wire.Clerk;
import muster.wire.Json;
import muster.wire.Schemas;
import org.jspecify.annotations.Nullable;

/** Writes routes into the description, with the schemas of one kind of game. */
final class PathWriter {
    private static final String IF_NONE_MATCH = "If-None-Match";

    private final ObjectNode paths;
    private final Clerk<?> clerk;
    private final String kind;
    private final String title;
    private final Schemas schemas;

    PathWriter(ObjectNode paths, Clerk<?> clerk, Schemas all) {
        this.paths = paths;
        this.clerk = clerk;
        this.kind = clerk.kind().name();
        this.title = Character.toUpperCase(kind.charAt(0)) + kind.substring(1);
        this.schemas = all.forKind(title);
    }

    private String path(Endpoint route) {
        return route.pathFor(kind);
    }

    boolean isOfKind(Endpoint route) {
        return path(route).startsWith("/v1/" + kind + "s");
    }

    void write(Endpoint route) {
        Operation told = route.operation();
        ObjectNode operation = paths.withObjectProperty(path(route))
                .putObject(route.method())
                .put("operationId", told.id().replace("{Kind}", title))
                .put("summary", route.summaryFor(kind));
        operation.putArray("tags").add(!told.tag().isEmpty() ? told.tag() : isOfKind(route) ? title + "s" : "Server");
        writeTokens(route, operation);
        for (String step : path(route).split("/")) {
            if (step.startsWith("{")) {
                parameter(operation, step.replaceAll("[{}]", ""), "path", String.class)
                        .put("required", true);
            }
        }
        for (Endpoint.Parameter one : route.parameters()) {
            parameter(operation, one.name(), one.in(), one.type()).put("description", one.description());
        }
        writeBody(route, operation);
        writeReplies(route, operation);
        if (route.tagged()) {
            writeTag(route, operation);
        }
        if (!route.open()) {
            operation
                    .withObjectProperty("responses")
                    .forEach(reply -> headers((ObjectNode) reply, "RateLimit-Policy", "RateLimit"));
        }
        operation.withObjectProperty("responses").putObject("default").put("$ref", "#/components/responses/Problem");
    }

    /** As the roles of a security scheme, they would make some generated clients send the token once for each. */
    private static void writeTokens(Endpoint route, ObjectNode operation) {
        List<String> words = route.tokens().stream().map(TokenType::word).toList();
        String sentence = route.open() ? "Tokens: none is needed." : "Tokens: `" + String.join("`, `", words) + "`.";
        operation.put("description", (route.operation().about() + "\n\n" + sentence).strip());
        if (route.open()) {
            operation.putArray("security");
        } else {
            words.forEach(operation.putArray("x-tokens")::add);
        }
    }

    static void headers(ObjectNode reply, String... names) {
        for (String name : names) {
            reply.withObjectProperty("headers").putObject(name).put("$ref", "#/components/headers/" + name);
        }
    }

    /** Clients take parameters by position. So a route that gains one after a release declares this header before it. */
    private static void writeTag(Endpoint route, ObjectNode operation) {
        if (route.parameters().stream().noneMatch(one -> one.name().equals(IF_NONE_MATCH))) {
            parameter(operation, IF_NONE_MATCH, "header", String.class)
                    .put("description", "The `ETag` of a reply that you hold.");
        }
        ObjectNode replies = operation.withObjectProperty("responses");
        headers(replies.withObjectProperty("200"), "ETag");
        replies.putIfAbsent("304", Json.object().put("description", "The reply that you hold is current."));
    }

    private void writeBody(Endpoint route, ObjectNode operation) {
        for (Takes takes : route.handler().getAnnotationsByType(Takes.class)) {
            if (takes.in().isEmpty() || takes.in().equals(kind)) {
                ObjectNode body = operation.withObjectProperty("requestBody").put("required", true);
                for (String type : takes.types()) {
                    ObjectNode content = content(body, type, takes.anyOf(), route.body(), !type.startsWith("text/"));
                    if (!takes.example().isEmpty()) {
                        content.set(
                                "example",
                                type.endsWith("json")
                                        ? Json.parse(takes.example())
                                        : TextNode.valueOf(takes.example()));
                    }
                }
            }
        }
    }

    private void writeReplies(Endpoint route, ObjectNode operation) {
        ObjectNode replies = operation.putObject("responses");
        for (Gives gives : route.handler().getAnnotationsByType(Gives.class)) {
            ObjectNode reply = replies.putObject(String.valueOf(gives.status())).put("description", gives.value());
            if (gives.status() != 204 && gives.status() != 304) {
                for (String type : gives.types().length == 0 ? route.replyTypes() : List.of(gives.types())) {
                    content(reply, type, gives.anyOf(), route.reply(), type.startsWith("image/"));
                }
            }
        }
    }

    static ObjectNode parameter(ObjectNode operation, String name, String in, Class<?> type) {
        return operation
                .withArrayProperty("parameters")
                .addObject()
                .put("name", name)
                .put("in", in)
                .set("schema", typed(type == Integer.class ? "integer" : type == Boolean.class ? "boolean" : "string"));
    }

    private ObjectNode content(
            ObjectNode holder, String type, Class<?>[] anyOf, @Nullable Type declared, boolean binary) {
        ObjectNode schema;
        if (type.equals("application/json")) {
            List<ObjectNode> alternatives = anyOf.length == 0
                    ? List.of(schema(requireNonNull(declared)))
                    : Stream.of(anyOf).map(this::schema).toList();
            schema = alternatives.size() == 1 ? alternatives.get(0) : Schemas.anyOf(alternatives);
        } else if (type.endsWith("+json")) {
            schema = typed("object").put("additionalProperties", true);
        } else {
            schema = binary ? typed("string").put("format", "binary") : typed("string");
        }
        return holder.withObjectProperty("content").putObject(type).set("schema", schema);
    }

    /** In {@code View<?>}, the wildcard is this kind's view of its play. */
    ObjectNode schema(Type type) {
        if (type instanceof ParameterizedType generic) {
            Class<?> argument = generic.getActualTypeArguments()[0] instanceof Class<?> given
                    ? given
                    : clerk.kind().viewType();
            return clerk.wire().schema((Class<?>) generic.getRawType(), argument, schemas);
        }
        Class<?> plain = (Class<?>) type;
        return plain.getTypeParameters().length > 0
                ? clerk.wire().schema(plain, clerk.kind().viewType(), schemas)
                : clerk.wire().schema(plain, schemas);
    }
}
