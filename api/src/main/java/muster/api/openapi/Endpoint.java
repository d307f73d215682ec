package muster.api.openapi;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A route, as its method declares it.
 *
 * @param path in which <code>{games}</code> stands for both kinds of game
 * @param tokens those that it takes, or none if it needs no token
 * @param body the record that its JSON body is
 * @param reply the record that its JSON reply is
 */
public record Endpoint(
        String method,
        String path,
        Method handler,
        List<TokenType> tokens,
        List<Parameter> parameters,
        @Nullable Class<?> body,
        Type reply,
        List<String> replyTypes) {
    private static final Pattern OF_A_GAME = Pattern.compile("/v1/(\\{games}|campaigns|battles)/\\{id}");

    /** {@code in} is {@code query} or {@code header}. */
    public record Parameter(String name, String in, Class<?> type, String description) {}

    public boolean open() {
        return tokens.isEmpty();
    }

    public String pathFor(String kind) {
        return path.replace("{games}", kind + "s");
    }

    public String summaryFor(String kind) {
        return operation().summary().replace("{kind}", kind);
    }

    Operation operation() {
        return requireNonNull(handler.getAnnotation(Operation.class), handler + " needs an @Operation");
    }

    /** Whether its reply has an ETag. Every read of a game has, but for a stream. */
    public boolean tagged() {
        return (method.equals("get") || method.equals("head"))
                && OF_A_GAME.matcher(path).lookingAt()
                && Stream.of(handler.getAnnotationsByType(Gives.class))
                        .noneMatch(gives -> List.of(gives.types()).contains("text/event-stream"));
    }
}
