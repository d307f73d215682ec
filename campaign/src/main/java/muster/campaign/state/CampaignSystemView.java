package muster.campaign.state;

import java.util.List;

/** What one seat knows of a system, under its id in the view's {@code systems}. */
public interface CampaignSystemView {
    /** What it shows of the position, as sentences with no full stop. Two positions are compared by these. */
    default List<String> facts(Campaign campaign) {
        return List.of();
    }
}
