package muster.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * How much an event matters to a seat that sees it: from 0, for bookkeeping, to 4, for what the seat must not miss. An
 * event without this weighs 1.
 *
 * <p>In a battle, 1 is how something came about, 2 is to be done at the table at once, and 3 is an outcome, an order or
 * an arrival, which is shown first. What another event of its entry says weighs 0.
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
