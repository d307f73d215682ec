package muster.rerun;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import muster.game.form.Doc;
import muster.wire.Reply;
import org.jspecify.annotations.Nullable;

@Reply
@Doc("What a rerun does to a campaign's battles.")
public record RerunBattles(
        @Doc("Those that keep their armies and results.") List<RerunBattle> kept,
        @Doc("Those with another result, or other armies.") List<RerunBattle> changed,
        @Doc("Those that no longer happen.") List<RerunBattle> annulled,

        @Doc("Those that never happened before.") @JsonProperty("new")
        List<RerunBattle> fresh) {
    static final RerunBattles NONE = new RerunBattles(List.of(), List.of(), List.of(), List.of());

    @Reply
    public record RerunBattle(
            @Doc("A new battle has none yet.") @Nullable String id,
            String name,

            @Doc("Whether people have played it, or begun to.")
            boolean atTheTable,

            @Doc("Whether the rerun throws that play away.") boolean thrownAway) {}
}
