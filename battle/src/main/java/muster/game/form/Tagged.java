package muster.game.form;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/** One of several alternatives, told apart in JSON by {@code type}. The name is stored: never rename such a record. */
@JsonPropertyOrder("type")
public interface Tagged {
    @JsonProperty("type")
    default String type() {
        return Words.tag(getClass());
    }
}
