package muster.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * How much an event matters to a seat that sees it: from 0, for bookkeeping, to 4, for what the seat must not miss. In
 * a battle, 2 or more means that something is to be done at the table. An event without this weighs 1.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface News {
    /** For any seat. */
    int value();

    /** For a seat that the field {@link #of} names, alone, in a list or as a key. */
    int own() default 0;

    String of() default "";
}
