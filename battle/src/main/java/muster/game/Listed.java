package muster.game;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** How the catalogue lists a rule system. Every {@link GameSystem} has one. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Listed {
    String name();

    /** A sentence or two. */
    String summary();

    /** The ids of its bundled set-ups. Each is a resource {@code <id>.json} in its package, beside {@code example.json}. */
    String[] scenarios() default {};

    /** Whether its settings are small enough to be part of an action's schema. */
    boolean fitsAForm() default true;
}
