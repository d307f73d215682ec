package muster.campaign.state;

import java.util.List;
import muster.campaign.state.time.Round;
import org.jspecify.annotations.Nullable;

/**
 * Where play has stopped for answers, or for a seed. Waiting for orders or for battles is no stop: the stage tells that.
 *
 * @param step the one to go on from
 * @param overdue whether the deadline has passed, so that each question takes its default
 */
public record Stop(
        String step, List<Clash> clashes, @Nullable Round opening, boolean overdue) {}
