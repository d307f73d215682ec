package muster.campaign.rules.houserules;

import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.game.form.Doc;
import muster.game.form.Frozen;

@Doc(
        "When a house rule runs. `year-start` is after the muster and winter quarters. `step` is before an army enters a place, and `voyage` before a fleet sails.")
public enum HouseMoment {
    CAMPAIGN_START,
    YEAR_START,
    ROUND_START,
    STEP,
    AFTER_MOVEMENT,
    BATTLE_OPENED,
    BATTLE_ENDED,
    CITY_TAKEN,
    CITY_SACKED,
    VOYAGE,
    ROUND_END,
    YEAR_END;

    /** The names that its rules have. */
    SortedMap<String, Sort> names() {
        return switch (this) {
            case STEP, VOYAGE -> Frozen.with(Sort.ARMY.brings(), "from", Sort.PLACE);
            case BATTLE_OPENED, BATTLE_ENDED -> Sort.BATTLE.brings();
            case CITY_TAKEN, CITY_SACKED ->
                new TreeMap<>(Map.of("place", Sort.PLACE, "country", Sort.COUNTRY, "loser", Sort.COUNTRY));
            default -> Frozen.noMap();
        };
    }
}
