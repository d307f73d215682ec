package muster.api.openapi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A form that a route's body may have. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Repeatable(Takes.Several.class)
public @interface Takes {
    String[] types() default "application/json";

    /** The records that its JSON may be, where no parameter of the method says. */
    Class<?>[] anyOf() default {};

    String example() default "";

    /** {@code campaign} or {@code battle}, if it holds for only that kind of game. */
    String in() default "";

    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface Several {
        Takes[] value();
    }
}
