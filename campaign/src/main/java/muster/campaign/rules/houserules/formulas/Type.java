package muster.campaign.rules.houserules.formulas;

import java.util.List;
import muster.game.form.SchemaName;
import muster.game.form.Words;

/** The type of a value in formulas: a primitive, a list, or an object with fields, such as a country. */
public interface Type {
    /** For a formula that may give anything. */
    Type ANY = () -> "any";

    /** As the manual and the editor write it. */
    String word();

    /** What a field of this type is on something that is missing. */
    default Object blank() {
        return List.of();
    }

    record ListOf(Type item) implements Type {
        @Override
        public String word() {
            return "list<" + item.word() + ">";
        }
    }

    @SchemaName("TraitType")
    enum Primitive implements Type {
        INT,
        DOUBLE,
        BOOL,
        STRING;

        @Override
        public String word() {
            return Words.of(this);
        }

        @Override
        public Object blank() {
            return switch (this) {
                case INT -> 0L;
                case DOUBLE -> 0.0;
                case BOOL -> false;
                case STRING -> "";
            };
        }
    }
}
