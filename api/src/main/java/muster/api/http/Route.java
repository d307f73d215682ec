package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.reflect.TypeToken;
import io.micronaut.core.annotation.AnnotationMetadata;
import io.micronaut.core.type.Argument;
import io.micronaut.http.HttpParameters;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.annotation.Header;
import io.micronaut.web.router.RouteAttributes;
import io.micronaut.web.router.UriRouteInfo;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import muster.api.openapi.Endpoint;
import muster.api.openapi.Gives;
import muster.api.openapi.Needs;
import muster.api.openapi.Operation;
import muster.api.openapi.Takes;
import muster.api.openapi.TokenType;
import muster.api.tables.Csv;
import muster.game.Refusal;
import muster.game.form.Doc;
import muster.wire.Tabular;
import muster.wire.Wire;
import org.jspecify.annotations.Nullable;

/**
 * What a route's method declares. The checks on a request, the writing of its reply and the API's description all come from this.
 *
 * @param status that of its usual reply
 * @param tagged whether its reply has an ETag
 */
record Route(Endpoint endpoint, Policy policy, Policy.BodyLimit bodyLimit, int status, boolean tagged) {

    static Route of(UriRouteInfo<?, ?> route) {
        Method handler = route.getTargetMethod().getTargetMethod();
        Policy policy = requireNonNullElse(
                handler.getAnnotation(Policy.class), handler.getDeclaringClass().getAnnotation(Policy.class));
        List<Endpoint.Parameter> parameters = new ArrayList<>();
        Class<?> body = null;
        for (Argument<?> argument : route.getTargetMethod().getArguments()) {
            AnnotationMetadata marks = argument.getAnnotationMetadata();
            Supplier<String> doc =
                    () -> requireNonNull(marks.stringValue(Doc.class).orElse(null), argument + " needs a @Doc");
            if (argument.getType() == Query.class) {
                parameters.add(new Endpoint.Parameter(argument.getName(), "query", Binders.held(argument), doc.get()));
            } else if (argument.getType() == Body.class) {
                body = Binders.held(argument);
            } else {
                marks.stringValue(Header.class)
                        .ifPresent(name ->
                                parameters.add(new Endpoint.Parameter(name, "header", String.class, doc.get())));
            }
        }
        Type result = handler.getGenericReturnType();
        Gives[] gives = handler.getAnnotationsByType(Gives.class);
        Endpoint endpoint = new Endpoint(
                route.getHttpMethodName().toLowerCase(Locale.ROOT),
                plain(route.getUriMatchTemplate().toString()).replaceFirst("/$", ""),
                handler,
                tokens(policy.who(), handler),
                parameters,
                body,
                handler.getReturnType() == HttpResponse.class ? argumentOf(result) : result,
                Tabular.class.isAssignableFrom(handler.getReturnType())
                        ? List.of(MediaType.APPLICATION_JSON, Csv.TYPE)
                        : List.of(MediaType.APPLICATION_JSON));
        return new Route(
                endpoint,
                policy,
                handler.getAnnotationsByType(Takes.class).length == 0 ? Policy.BodyLimit.NONE : policy.body(),
                gives.length == 0 ? 200 : gives[0].status(),
                endpoint.tagged());
    }

    private static List<TokenType> tokens(Policy.Who who, Method handler) {
        Needs.Right needed = Stream.<AnnotatedElement>of(handler, handler.getDeclaringClass())
                .flatMap(marked -> Stream.ofNullable(marked.getAnnotation(Needs.class)))
                .map(Needs::value)
                .findFirst()
                .orElse(who == Policy.Who.MANAGER ? Needs.Right.MANAGE : Needs.Right.READ);
        return Stream.of(TokenType.values())
                .filter(type -> who.admits(roleOf(type)) && type.has(needed))
                .toList();
    }

    private static Policy.Role roleOf(TokenType type) {
        return switch (type) {
            case HOST -> Policy.Role.HOST;
            case SEAT, KEY, READ_ONLY_KEY -> Policy.Role.LINK;
            case DEVICE -> Policy.Role.DEVICE;
            case ORGANISER -> Policy.Role.ORGANISER;
            case PLAY, READ -> Policy.Role.PROGRAM;
            case TODO -> Policy.Role.TODO;
            case SIGN_IN -> Policy.Role.SIGN_IN;
            case INVITATION -> Policy.Role.INVITATION;
        };
    }

    /** A template without its variables' patterns. */
    static String plain(String template) {
        return template.replaceAll(":[^}]*}", "}");
    }

    private static Type argumentOf(Type generic) {
        return ((ParameterizedType) generic).getActualTypeArguments()[0];
    }

    /** Of a reply that is {@link Tabular}. */
    private Class<?> rowType() {
        return TypeToken.of(endpoint.reply())
                .resolveType(Tabular.class.getTypeParameters()[0])
                .getRawType();
    }

    /** The pages are left out of the API's description, and so is the HEAD that comes with each GET. */
    boolean described() {
        return !endpoint.method().equals("head")
                && (endpoint.path().startsWith("/v1/") || endpoint.handler().isAnnotationPresent(Operation.class));
    }

    /** An unknown one is refused, since a mistyped {@code dryRun} would otherwise be no dry run. */
    void requireKnown(HttpParameters given) {
        for (String name : given.names()) {
            Optional<Endpoint.Parameter> known =
                    query().filter(one -> one.name().equals(name)).findFirst();
            if (known.isEmpty() && !name.equals("_")) {
                throw Refusal.badParameter("This route has no parameter '" + name + "'."
                        + Wire.hint(name, query().map(Endpoint.Parameter::name).toList()));
            }
            if (given.getAll(name).size() > 1
                    && known.filter(one -> one.type() == List.class).isEmpty()) {
                throw Refusal.badParameter("'" + name + "' is given twice.");
            }
        }
    }

    private Stream<Endpoint.Parameter> query() {
        return endpoint.parameters().stream().filter(one -> one.in().equals("query"));
    }

    /** Makes what the method returned ready to send. */
    HttpResponse<?> finish(Call call, HttpResponse<?> result) {
        MutableHttpResponse<?> reply = result.toMutableResponse();
        if (reply.code() == 200) {
            reply.status(status);
        }
        if (!endpoint.open()) {
            Replies.privately(reply);
        }
        Object body = RouteAttributes.getHeadBody(reply).orElse(reply.body());
        MutableHttpResponse<?> written = write(call, reply, body);
        return tagged && written.code() == 200
                ? ConditionalReads.answer(call.request(), written, written.body() == null ? body : written.body())
                : written;
    }

    /** Writes a record. Any other body is ready as it is. */
    private MutableHttpResponse<?> write(Call call, MutableHttpResponse<?> reply, @Nullable Object body) {
        if (body instanceof Tabular<?> table
                && Replies.preferred(call.request(), MediaType.APPLICATION_JSON, Csv.TYPE)
                        .equals(Csv.TYPE)) {
            String game = String.valueOf(call.variables().getOrDefault("id", ""));
            return Replies.privately(
                    reply.body(Csv.of(table.rows(), rowType(), game).getBytes(UTF_8))
                            .contentType(Csv.TYPE + "; charset=utf-8"));
        }
        return body instanceof Record || body instanceof JsonNode ? Replies.json(reply, call.bytes(body)) : reply;
    }
}
