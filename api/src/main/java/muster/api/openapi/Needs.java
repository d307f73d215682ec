package muster.api.openapi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Tells the description that a route, or each of a controller's, refuses some of the keys and scopes that its policy admits.
 * The route does the refusing, and {@code TokenTypesTest} holds the two together.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Needs {
    Right value();

    /** Each includes those before it. */
    enum Right {
        READ,
        PLAY,
        /** No key and no program has it. */
        MANAGE,
        /** Only a seat's main token has it, since a member's notices are his own and not his seats'. */
        SEATS_NOTICES
    }
}
