package muster.infra.reads;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.function.Consumer;
import muster.battle.why.BattleExplainer;
import muster.campaign.play.why.CampaignExplainer;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.why.Explainer;
import muster.game.why.Explanation;
import muster.game.why.ExplanationStep;
import muster.game.why.WhyLog;
import muster.game.why.WhyQuestion;
import muster.infra.games.GameRef;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import muster.wire.Reply;
import muster.wire.Tabular;
import org.jspecify.annotations.Nullable;

/** An explanation as it is sent. Its steps are its rows. */
@Reply
public record Why(@JsonUnwrapped Explanation explanation) implements Tabular<ExplanationStep> {
    @Override
    public List<ExplanationStep> rows() {
        return explanation.steps();
    }

    public static <P> Why ask(
            Store store, GameAccess<P> access, WhyQuestion question, @Nullable Integer at, @Nullable Seat as) {
        GameRef<P> ref = access.ref();
        int entry = access.requireEntry(requireNonNullElse(at, access.game().head()), 1);
        Sight sight = access.eyes(as, entry).sight();
        Game<P> game =
                entry == access.game().head() ? access.game() : store.history().at(ref, entry);
        WhyLog<P> log = new WhyLog<>() {
            @Override
            public Game<P> game() {
                return game;
            }

            @Override
            public int firstOf(int year) {
                return store.index().events(ref, List.of("YearStarted"), entry).stream()
                        .filter(found -> found.event().path("year").asInt() == year
                                && game.desk().timeline().cutBy(found.entry()).isEmpty())
                        .mapToInt(found -> found.entry())
                        .findFirst()
                        .orElse(1);
            }

            @Override
            public void between(int after, int last, Consumer<Step<P>> reader) {
                store.history().between(ref, after, last, written -> {
                    reader.accept(written);
                    return true;
                });
            }
        };
        return new Why(explainerOf(ref)
                .explain(
                        log,
                        question,
                        sight,
                        access.game().desk().secrets().opened(entry) ? sight.seeingAll() : sight));
    }

    @SuppressWarnings("unchecked") // The kind says which it is.
    private static <P> Explainer<P> explainerOf(GameRef<P> ref) {
        return (Explainer<P>) (ref.hasBattles() ? CampaignExplainer.INSTANCE : BattleExplainer.INSTANCE);
    }
}
