package muster.game.form;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** A text, number or truth value whose type is the writer's choice, such as a unit's trait. */
public record Scalar(@JsonValue Object value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Scalar {
        // 3.0 and 3 hash alike, so they must be the same value.
        if (value instanceof Number number && number.doubleValue() == number.intValue()) {
            value = number.intValue();
        }
    }

    public String text() {
        return value.toString();
    }
}
