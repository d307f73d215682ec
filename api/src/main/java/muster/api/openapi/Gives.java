package muster.api.openapi;

import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A route's reply. The first is the one that its method's result becomes. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@Repeatable(Gives.Several.class)
public @interface Gives {
    String value();

    /** A 204 or a 304 has no body. */
    int status() default 200;

    /** Its media types, where the method's result doesn't say. */
    String[] types() default {};

    /** The records that its JSON may be, where the method's result doesn't say. */
    Class<?>[] anyOf() default {};

    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface Several {
        Gives[] value();
    }
}
