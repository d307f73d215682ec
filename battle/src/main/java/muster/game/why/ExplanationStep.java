package muster.game.why;

import muster.game.form.Doc;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc("One step towards a figure.")
public record ExplanationStep(
        @Doc("A sentence for people, with the value in it.") String text,
        @Doc("What the figure had come to by then.") Scalar value,

        @Doc("What this step added to a number. The first has none.") @Nullable
        Integer change,

        @Doc("The entry in which it happened.") @Nullable Integer entry,

        @Doc("Set if it stands for earlier steps. Ask again with its `entry` as `at` to read them.") @Nullable
        Boolean broughtForward) {}
