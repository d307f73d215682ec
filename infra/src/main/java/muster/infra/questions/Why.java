package muster.infra.questions;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.function.Consumer;
import muster.battle.why.BattleExplainer;
import muster.campaign.play.why.CampaignExplainer;
import muster.campaign.state.Campaign;
import muster.game.Game;
import muster.game.Step;
import muster.game.why.Explainer;
import muster.game.why.Explanation;
import muster.game.why.ExplanationStep;
import muster.game.why.WhyLog;
import muster.game.why.WhyQuestion;
import muster.infra.games.GameRef;
import muster.infra.logs.Periods;
import muster.infra.seats.GameAccess;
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

    /** As things stood after the entry {@code at}, or else at the head. */
    public static <P> Why ask(Asker<P> asker, WhyQuestion question, @Nullable Integer at) {
        GameAccess<P> access = asker.access();
        int entry = access.requireEntry(requireNonNullElse(at, asker.game().head()), 1);
        if (!asker.reads(entry)) {
            // It refuses as it does for a view.
            access.eyes(asker.sight().seat(), entry);
        }
        Game<P> game =
                entry == asker.game().head() ? asker.game() : asker.logs().at(asker.ref(), entry);
        return new Why(explainerOf(asker.ref()).explain(new AskersLog<>(asker, game), question, asker.sight()));
    }

    @SuppressWarnings("unchecked") // Only a campaign has battles.
    private static <P> Explainer<P> explainerOf(GameRef<P> game) {
        return (Explainer<P>) (game.hasBattles() ? CampaignExplainer.INSTANCE : BattleExplainer.INSTANCE);
    }

    private record AskersLog<P>(Asker<P> asker, Game<P> game) implements WhyLog<P> {
        @Override
        @SuppressWarnings("unchecked") // Only a campaign has years.
        public int firstOf(int year) {
            return new Periods(asker.logs(), asker.inCampaign().ref(), (Game<Campaign>) game)
                    .start(year)
                    .orElse(1);
        }

        @Override
        public boolean opened(int entry) {
            return asker.sightAt(entry).all();
        }

        @Override
        public void between(int after, int last, Consumer<Step<P>> reader) {
            asker.logs().between(asker.ref(), after, last, written -> {
                reader.accept(written);
                return true;
            });
        }
    }
}
