package muster.game.form;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A type's name in the API's description, where that isn't its name in Java. <code>{Kind}</code> stands for the kind of game, and
 * <code>{T}</code> for the record's type argument.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SchemaName {
    String value();
}
