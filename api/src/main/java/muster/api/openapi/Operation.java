package muster.api.openapi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Puts a route in the API's description. Its parameters, its body and its reply are read off its method. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Operation {
    /** Generated clients name a method after it. In a route of both kinds of game, <code>{Kind}</code> stands for each. */
    String id();

    /** Here <code>{kind}</code> does. */
    String summary();

    String about() default "";

    /** Its heading, if not the kind of game in its path, or else "Server". */
    String tag() default "";
}
