package muster.infra.reads;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.battle.Battle;
import muster.battle.result.ReportResult;
import muster.battle.result.SideLosses;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

@Doc(
        "What a result would take from each side. Every unit that the seat knows, and that could still be lost, is listed.")
public record ResultPreview(List<SideLosses> sides) {
    public static ResultPreview of(
            Store store,
            Caller caller,
            GameRef<Battle> battle,
            ReportResult result,
            @Nullable Integer at,
            @Nullable Seat as) {
        GameAccess<Battle> access = GameAccess.of(store, caller, battle);
        int entry = access.requireEntry(requireNonNullElse(at, access.game().head()), 1);
        Sight sight = access.eyes(as, entry).sight();
        Battle play =
                (entry == access.game().head() ? access.game() : store.history().at(battle, entry)).play();
        return new ResultPreview(result.preview(play.under(Referee.RULES_VERSION), sight));
    }
}
