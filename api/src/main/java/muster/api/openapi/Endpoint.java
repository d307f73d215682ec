package muster.api.openapi;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A route, as its method declares it.
 *
 * @param path in which <code>{games}</code> stands for both kinds of game
 * @param open whether it needs no token
 * @param body the record that its JSON body is
 * @param reply the record that its JSON reply is
 */
public record Endpoint(
        String method,
        String path,
        Method handler,
        boolean open,
        List<Parameter> parameters,
        @Nullable Class<?> body,
        Type reply,
        List<String> replyTypes) {
    /** {@code in} is {@code query} or {@code header}. */
    public record Parameter(String name, String in, Class<?> type, String description) {}
}
