package muster.infra.logs;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntPredicate;
import muster.campaign.round.battles.OpenBattle;
import muster.campaign.round.battles.Openings;
import muster.campaign.state.battles.BattleKey;
import muster.game.Subject;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.infra.games.GameRef;

/** The entries that opened a campaign's battles. A rerun opens a battle again under its old key, so one may have several. */
public record BattleOpenings(LogSource logs, GameRef<?> campaign) {
    private static final List<String> TYPES =
            List.of(Words.tag(Openings.BattleOpened.class), Words.tag(OpenBattle.ChallengeOpened.class));

    /** Whether an entry that counts opened that battle. */
    public boolean any(BattleKey key, IntPredicate counts) {
        Subject battle = Subject.of(Subject.Type.BATTLE, key.within(campaign.id()));
        AtomicBoolean found = new AtomicBoolean();
        logs.search(Search.in(campaign).types(TYPES).about(battle), entry -> {
            found.set(counts.test(entry.n())
                    && Frozen.any(
                            entry.events(),
                            event -> TYPES.contains(event.type())
                                    && event.about().contains(battle)));
            return !found.get();
        });
        return found.get();
    }
}
