package muster.api.http;

import io.micronaut.context.annotation.Factory;
import io.micronaut.core.convert.ArgumentConversionContext;
import io.micronaut.core.type.Argument;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.bind.binders.RequestArgumentBinder;
import io.micronaut.http.bind.binders.TypedRequestArgumentBinder;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.function.BiFunction;

/** Tells Micronaut how to make the arguments of a route's method. */
@Factory
final class Binders {
    @Singleton
    RequestArgumentBinder<Call> call() {
        return new Binder<>(Argument.of(Call.class), (call, argument) -> call);
    }

    @Singleton
    @SuppressWarnings("rawtypes") // A binder is registered by its raw class.
    RequestArgumentBinder<Query> query() {
        return new Binder<>(
                Argument.of(Query.class),
                (call, argument) -> new Query<>(call.request().getParameters(), argument.getName(), held(argument)));
    }

    @Singleton
    @SuppressWarnings("rawtypes")
    RequestArgumentBinder<Body> body() {
        return new Binder<>(Argument.of(Body.class), (call, argument) -> new Body<>(call, held(argument)));
    }

    /** The class of what a {@link Query} or a {@link Body} holds. */
    static Class<?> held(Argument<?> argument) {
        return argument.getTypeParameters()[0].getType();
    }

    private record Binder<T>(Argument<T> argumentType, BiFunction<Call, Argument<?>, T> make)
            implements TypedRequestArgumentBinder<T> {
        @Override
        public BindingResult<T> bind(ArgumentConversionContext<T> context, HttpRequest<?> request) {
            // Micronaut also tries before the filters have run.
            if (request.getAttributes().getValue(Call.ATTRIBUTE) instanceof Call call) {
                Optional<T> made = Optional.of(make.apply(call, context.getArgument()));
                return () -> made;
            }
            return BindingResult.unsatisfied();
        }
    }
}
