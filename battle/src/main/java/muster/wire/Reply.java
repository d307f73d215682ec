package muster.wire;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A record that is written to clients, and never checked. So its schema puts no bounds on text, and it may hold a {@code Map},
 * ready-made JSON, the fields of another record by {@code @JsonUnwrapped}, and one type variable.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Reply {
    /** Whether its schema stands wherever it is used, with no name. */
    boolean inline() default false;
}
