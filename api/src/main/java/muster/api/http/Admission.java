package muster.api.http;

import io.micronaut.core.annotation.Order;
import io.micronaut.core.order.Ordered;
import io.micronaut.http.HttpMethod;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.annotation.RequestFilter;
import io.micronaut.http.annotation.ServerFilter;
import io.micronaut.http.filter.FilterContinuation;
import io.micronaut.web.router.RouteAttributes;
import io.micronaut.web.router.UriRouteInfo;
import io.micronaut.web.router.UriRouteMatch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import muster.game.Seat;
import muster.infra.seats.Caller;

/**
 * Every request passes through here: its token, its parameters, its body, and then its turn in its game's queue.
 * Only the last step takes a thread, on which the route then runs.
 */
@ServerFilter(ServerFilter.MATCH_ALL_PATTERN)
@Order(Ordered.LOWEST_PRECEDENCE - 1) // A tie with Compression would be settled by the order of the jar's files.
final class Admission {
    private static final int VIEWS =
            (int) Math.max(2, Math.min(16, Runtime.getRuntime().maxMemory() >> 27));
    private static final WorkQueues.Queue PUBLIC = new WorkQueues.Queue("public", 8);

    /** Such a body can take fifty times its size once it is read, so they go one by one. */
    private static final int LARGE_BODY = 64 << 10;

    private final Authentication authentication;
    private final Uploads uploads;
    private final WorkQueues queues;
    private final Map<UriRouteInfo<?, ?>, Route> routes = new ConcurrentHashMap<>();

    Admission(Authentication authentication, Uploads uploads, WorkQueues queues) {
        this.authentication = authentication;
        this.uploads = uploads;
        this.queues = queues;
    }

    @RequestFilter
    CompletableFuture<HttpResponse<?>> admit(HttpRequest<?> request, FilterContinuation<HttpResponse<?>> method) {
        if (!(RouteAttributes.getRouteMatch(request).orElse(null) instanceof UriRouteMatch<?, ?> match)) {
            return queues.run(List.of(PUBLIC), method::proceed);
        }
        Route route = routes.computeIfAbsent(match.getRouteInfo(), Route::of);
        SpillingBuffer body = new SpillingBuffer(Uploads.MOST_IN_MEMORY);
        Map<String, Object> variables = match.getVariableValues();
        if (route.policy().who() == Policy.Who.PUBLIC) {
            Call call = new Call(request, variables, Identity.NOBODY, body);
            Policy.BodyLimit limit =
                    route.bodyLimit() == Policy.BodyLimit.NONE ? Policy.BodyLimit.NONE : Policy.BodyLimit.SMALL;
            return uploads.receive(request, limit, call.identity().account(), body)
                    .thenCompose(received ->
                            queues.<HttpResponse<?>>run(List.of(PUBLIC), () -> answer(call, route, method::proceed)))
                    .whenComplete((reply, failure) -> body.close());
        }
        Identity.Demand demand = authentication.demand(request, route, variables);
        return authentication
                .identify(request, demand)
                .thenCompose(identity -> {
                    authentication.noteUse(identity);
                    Call call = new Call(request, variables, identity, body);
                    return uploads.receive(request, route.bodyLimit(), identity.account(), body)
                            .thenCompose(received -> run(
                                    call, demand, route, workOf(route.policy().work(), call), method::proceed));
                })
                .whenComplete((reply, failure) -> body.close());
    }

    /** The reply is written here too, so that its queue bounds the memory that this takes. */
    private static HttpResponse<?> answer(Call call, Route route, Supplier<HttpResponse<?>> method) {
        call.request().setAttribute(Call.ATTRIBUTE, call);
        HttpResponse<?> result = method.get();
        return result.body() instanceof Requeued ? result : route.finish(call, result);
    }

    private CompletableFuture<HttpResponse<?>> run(
            Call call, Identity.Demand demand, Route route, Policy.Work work, Supplier<HttpResponse<?>> method) {
        HttpRequest<?> request = call.request();
        CompletableFuture<HttpResponse<?>> reply = queues.run(queuesOf(work, route.policy(), call), () -> {
            Call checked =
                    work == Policy.Work.COMMAND ? call : call.by(authentication.confirm(demand, call.identity()));
            route.requireKnown(request.getParameters());
            return answer(checked, route, method);
        });
        if (work == Policy.Work.ARCHIVE || work == Policy.Work.TRIAL || work == Policy.Work.PREVIEW) {
            IdleConnections.keepOpen(request, reply);
        }
        return reply.thenCompose(result -> result.body() instanceof Requeued next
                ? run(call, demand, route, next.work(), next.rest())
                : CompletableFuture.completedFuture(result));
    }

    private static Policy.Work workOf(Policy.Work declared, Call call) {
        return switch (declared) {
            case BY_METHOD ->
                call.request().getMethod() == HttpMethod.GET || call.request().getMethod() == HttpMethod.HEAD
                        ? Policy.Work.READ
                        : Policy.Work.WRITE;
            case COMMAND -> call.request().getParameters().contains("dryRun") ? Policy.Work.WRITE : declared;
            case TRIAL ->
                new Query<>(call.request().getParameters(), "check", Boolean.class).or(false)
                        ? Policy.Work.VIEW
                        : declared;
            default -> declared;
        };
    }

    /** A game's share of a common limit leaves a place for the other games. It is the token's game, so no one can fill another's queue. */
    private static List<WorkQueues.Queue> queuesOf(Policy.Work work, Policy policy, Call call) {
        String game = call.queueName();
        List<WorkQueues.Queue> all = new ArrayList<>();
        if (policy.work() == Policy.Work.TRIAL || work == Policy.Work.PREVIEW) {
            // One player's many trials, or checks, take turns with what the other seats ask for.
            Seat seat = call.token().map(Caller::seat).orElse(Seat.HOST);
            all.add(new WorkQueues.Queue(work + " of " + seat + " in " + game, 1));
        }
        switch (work) {
            case WRITE, COMMAND -> all.add(new WorkQueues.Queue("write " + game, 1));
            case BY_METHOD, READ -> all.add(new WorkQueues.Queue("read " + game, 2));
            case VIEW ->
                Collections.addAll(
                        all,
                        new WorkQueues.Queue("view " + game, Math.min(2, VIEWS - 1)),
                        new WorkQueues.Queue("views", VIEWS));
            case ARCHIVE ->
                Collections.addAll(
                        all, new WorkQueues.Queue("archive " + game, 1), new WorkQueues.Queue("archives", 2));
            case TRIAL ->
                Collections.addAll(all, new WorkQueues.Queue("trial " + game, 1), new WorkQueues.Queue("trials", 1));
            case PREVIEW ->
                Collections.addAll(
                        all, new WorkQueues.Queue("preview " + game, 1), new WorkQueues.Queue("previews", 2));
        }
        if (call.body().size() > LARGE_BODY && policy.body() != Policy.BodyLimit.ARCHIVE) {
            all.add(new WorkQueues.Queue("large bodies", 1));
        }
        return all;
    }
}
