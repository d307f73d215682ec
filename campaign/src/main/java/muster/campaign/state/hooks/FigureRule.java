package muster.campaign.state.hooks;

import java.util.List;
import muster.campaign.state.Campaign;

/** For a system that names figures of its own, or changes any. */
public interface FigureRule {

    /** Those that it asks for, beside the core's. */
    default List<Figure> figures() {
        return List.of();
    }

    /** Adds its steps to a figure. If one depends on a secret, {@link ClubRules#asSeenBy} must hide that. */
    default Working adjust(Campaign campaign, Figure figure, Figure.Subject subject, Working working) {
        return working;
    }
}
