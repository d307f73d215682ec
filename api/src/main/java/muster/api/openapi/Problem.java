package muster.api.openapi;

import java.util.List;
import muster.game.Die;
import muster.game.Refusal;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc(
        "An RFC 9457 problem. Nothing was stored, unless it is a 500 or a 503, after which you repeat with the same `Idempotency-Key`.")
public record Problem(
        String type,
        String title,
        int status,

        @Doc("Stable, for programs. `ProblemCode` lists this release's, and a later one may add to them.")
        String code,

        @Doc("What is wrong, in the game's terms.") String detail,
        @Doc("Every fault in the body.") @Nullable List<Refusal.Fault> errors,

        @Doc("With `dice-needed`: what the next throw is for.") @Nullable
        String purpose,

        @Doc("With `dice-needed`: the die to throw.") @Nullable
        Die die,

        @Doc("With `dice-needed`: how many faces to add.") @Nullable
        Integer count,

        @Doc("With `dice-needed`: what the throw is for and for which unit or side, in words for people.") @Nullable
        String label,

        @Doc(
                "With `dice-needed`: true if each die is for another unit. `label` is then the next die's, so you may add one face at a time.")
        @Nullable
        Boolean oneByOne) {}
