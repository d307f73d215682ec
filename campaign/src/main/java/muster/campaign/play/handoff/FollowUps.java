package muster.campaign.play.handoff;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import muster.battle.Battle;
import muster.battle.result.FromCampaign;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.queries.Turns;
import muster.game.Refusal;
import muster.game.Step;
import muster.game.Submission;

/** Carries out all that follows from an entry: hand-offs first, then the new year and the bots' turns. */
public final class FollowUps {
    /** A battle's bot that never stops is a fault in a rule system, and must not hold the lock for ever. */
    private static final int MOST_BOT_TURNS = 5_000;

    private final Logs logs;
    private final Deque<HandOff> handOffs = new ArrayDeque<>();
    private final Set<BattleKey> stirred = new LinkedHashSet<>();

    public FollowUps(Logs logs) {
        this.logs = logs;
    }

    public FollowUps after(Step<Campaign> step) {
        handOffs.addAll(HandOff.after(step));
        return this;
    }

    public FollowUps after(BattleKey battle, Step<Battle> step) {
        queue(battle, step);
        stirred.add(battle);
        return this;
    }

    private void queue(BattleKey battle, Step<Battle> step) {
        handOffs.addAll(HandOff.after(battle, step, () -> logs.campaign().game()));
    }

    /** Stops at the first new round after {@code budget} entries, so that bots alone don't play a whole war under one lock. */
    public void run(int budget) {
        Log<Campaign> campaign = logs.campaign();
        int start = campaign.game().head();
        while (true) {
            deliver();
            boolean roundUntouched = Turns.ordersOpen(campaign.game().play())
                    && campaign.game().play().orders().sealed().isEmpty();
            boolean botsAlone = campaign.kind().voters(campaign.game().play()).isEmpty();
            if (botsAlone && roundUntouched && campaign.game().head() - start >= budget) {
                return;
            }
            Optional<Step<Campaign>> step = campaign.appendDue();
            if (step.isEmpty()) {
                return;
            }
            after(step.get());
        }
    }

    private void deliver() {
        while (!handOffs.isEmpty() || !stirred.isEmpty()) {
            HandOff next = handOffs.poll();
            BattleKey battle = next == null ? null : next.battle();
            if (next == null) {
                BattleKey key = stirred.iterator().next();
                stirred.remove(key);
                playBots(logs.battle(key), step -> queue(key, step));
            } else if (battle == null) {
                after(logs.campaign().append(Submission.byServer(next.command())));
            } else {
                after(battle, logs.battle(battle).append(Submission.byServer(next.command())));
            }
        }
    }

    public static void playBots(Log<Battle> battle, Consumer<Step<Battle>> each) {
        int turns = 0;
        for (Optional<Step<Battle>> step = battle.appendDue(); step.isPresent(); step = battle.appendDue()) {
            if (++turns > MOST_BOT_TURNS) {
                throw new IllegalStateException(
                        "A bot doesn't stop: " + step.get().entry().events());
            }
            each.accept(step.get());
        }
    }

    /** Words a battle's refusal to be corrected alone, with what only its campaign knows. */
    public static Refusal explain(Refusal refusal, Campaign campaign, BattleKey battle) {
        if (!refusal.code().equals(FromCampaign.HELD)) {
            return refusal;
        }
        int entry = requireNonNull(campaign.battles().get(battle).settlement()).entry();
        return Refusal.of(
                FromCampaign.HELD,
                "The campaign took this battle's result in its entry " + entry + ". Rewind the campaign to entry "
                        + (entry - 1) + " or before, or send 'correct-result' there to leave later play standing.");
    }
}
