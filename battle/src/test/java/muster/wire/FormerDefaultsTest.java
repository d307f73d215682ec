package muster.wire;

import static org.assertj.core.api.Assertions.assertThat;

import muster.game.Command;
import muster.game.Faults;
import muster.game.Formerly;
import muster.game.Founding;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Vocabulary;
import muster.testing.Quoted;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** A stored command or set-up means what it meant when it was written. */
class FormerDefaultsTest {
    private static final Wire WIRE = new Wire(Vocabulary.of(Volley.class, Found.class));

    public record Volley(
            @Default("3") @Formerly(value = "2", until = RuleChange.FAN_IS_TEN_WIDE)
            int shots,

            @Default("5") @Formerly(until = RuleChange.FAN_IS_TEN_WIDE) @Nullable
            Integer range)
            implements Command {}

    public record Found(Volley settings) implements Founding {
        @Override
        public void precheck(Faults faults) {}
    }

    private static Command stored(String json, int rules) {
        return WIRE.submission(Quoted.object(json), Seat.HOST, Seat.HOST, rules).command();
    }

    @Test
    void aCommandTakesTheDefaultsOfItsOwnVersion() {
        assertThat(stored("{type:'volley'}", 1)).isEqualTo(new Volley(2, null));
        assertThat(stored("{type:'volley'}", 2)).isEqualTo(new Volley(3, 5));
    }

    @Test
    void aStoredSetUpNeverGainsASettingThoughANewOneHasItWrittenIn() {
        var old = "{type:'found',settings:{type:'volley',shots:2}}";

        assertThat(WIRE.write(stored(old, 2))).isEqualTo(Quoted.json(old));
        assertThat(WIRE.founding(Json.object(), Volley.class, Found::new)).isEqualTo(new Found(new Volley(3, 5)));
    }
}
