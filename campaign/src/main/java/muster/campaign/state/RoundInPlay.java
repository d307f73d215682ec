package muster.campaign.state;

import java.util.List;
import muster.campaign.state.time.Round;
import muster.game.Draft;
import org.jspecify.annotations.Nullable;

/**
 * What passes from step to step.
 *
 * @param clashes those that movement has left and no battle has yet taken up, which a step may change
 * @param opening the round that is to open, if it isn't simply the next
 */
public record RoundInPlay(
        Draft<Campaign> draft,
        List<Clash> clashes,
        @Nullable Round opening) {
    public Campaign campaign() {
        return draft.play();
    }
}
