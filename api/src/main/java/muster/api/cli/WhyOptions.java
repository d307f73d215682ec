package muster.api.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import muster.battle.Battles;
import muster.campaign.rules.houserules.run.Context;
import muster.campaign.state.battles.BattleKey;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.why.ExplanationStep;
import muster.game.why.WhyQuestion;
import muster.infra.games.GameRef;
import muster.infra.logs.Periods;
import muster.infra.questions.Asker;
import muster.infra.questions.Why;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Why a figure in an archive is what it is, as {@code /why} says. */
final class WhyOptions implements ReplayQuestion {
    @CommandLine.Option(
            names = "--why",
            paramLabel = "FIGURE",
            description =
                    "Explain this figure, such as pool or position, as it stood after --to, as a round opened, or at the end.")
    @Nullable
    String figure;

    @CommandLine.Option(names = "--of", paramLabel = "SUBJECT", description = "Whose figure, such as country:rome.")
    @Nullable
    String of;

    @CommandLine.Option(
            names = "--in",
            paramLabel = "BATTLE",
            description = "Explain it in this battle of the campaign, such as 12-1.")
    @Nullable
    String battle;

    @CommandLine.Option(
            names = "--side",
            paramLabel = "COUNTRY",
            description = "Whose figure, where the subject doesn't say.")
    @Nullable
    String side;

    @CommandLine.Option(
            names = "--place",
            paramLabel = "PLACE",
            description = "Where, for a figure that depends on that.")
    @Nullable
    String place;

    @Override
    public boolean asked() {
        return figure != null || of != null || battle != null || side != null || place != null;
    }

    @Override
    public void answer(Context context) {
        Asker<?> asker = battle == null
                ? context.asker()
                : BattleKey.ending(battle.replaceFirst("^battle:", ""))
                        .flatMap(context.asker().inCampaign()::battle)
                        .orElseThrow(() -> GameRef.notFound(Battles.KIND));
        WhyQuestion question = new WhyQuestion(
                figure, of == null ? null : Subject.parse(of), side == null ? null : new Seat(side), place, null);
        for (ExplanationStep step :
                Why.ask(asker, question, entry(context, asker)).rows()) {
            context.say(String.format(Locale.ROOT, "%6s  %s", step.entry() == null ? "" : step.entry(), step.text()));
        }
    }

    private static int entry(Context context, Asker<?> asker) {
        Integer year = context.year();
        if (year == null && context.round() == null) {
            return Math.min(context.to(), asker.game().head());
        }
        if (context.to() != Integer.MAX_VALUE) {
            throw Refusal.badParameter("With --why, give either --to, or --year and --round, and not both.");
        }
        Periods periods = asker.periods();
        return periods.ordersOpened(
                requireNonNullElse(year, periods.head().play().year()), context.round());
    }
}
