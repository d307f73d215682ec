package muster.api.http;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import muster.game.desk.RulingsPage;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

@Reply
@SchemaName("RulingsPage")
@Doc("The last 50 rulings before some entry.")
record Rulings(
        @JsonUnwrapped RulingsPage page,

        @Doc("If there are older rulings, pass it as `before`.") @Nullable
        Integer next) {

    Rulings(RulingsPage page) {
        this(page, page.rulingsBefore());
    }
}
