package muster.game;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import muster.game.form.Default;

/**
 * What a field with a {@link Default} was when left out, before a change of the rules. With no value the field is
 * newer than that, and must be nullable: it stays out of older commands and set-ups, where null means the old rule.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Formerly {
    String value() default "";

    RuleChange until();
}
