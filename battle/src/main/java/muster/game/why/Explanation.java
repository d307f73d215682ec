package muster.game.why;

import java.util.List;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc("Why a figure is what it is.")
public record Explanation(
        String figure,
        @Nullable Subject of,
        @Doc("The entry after which it stands so.") int at,

        @Doc("A whole number, or for `position` a place's id. It is the last step's.")
        Scalar value,

        @Doc("The value's name, if it has one.") @Nullable String label,
        @Doc("Oldest first.") List<ExplanationStep> steps,
        @Doc("All that the subject has, for this seat.") List<String> figures) {}
