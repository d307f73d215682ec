package muster.campaign.state;

import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/** A number that the rules ask for through {@link Campaign#figure}, so that systems may adjust it. A system may name its own. */
public record Figure(String name) {
    /** Of a place. */
    public static final Figure GARRISON = new Figure("garrison");
    /** Of an army. */
    public static final Figure MARCH_ROADS = new Figure("marchRoads");
    /** Of a country. */
    public static final Figure SCORE = new Figure("score");
    /** Of a country, in a battle in a place. */
    public static final Figure BATTLE_COMMAND = new Figure("battleCommand");

    /** Of a challenger: the prestige for each result. */
    public static final Figure WIN_PRESTIGE = new Figure("winPrestige");

    public static final Figure DRAW_PRESTIGE = new Figure("drawPrestige");
    public static final Figure LOSS_PRESTIGE = new Figure("lossPrestige");

    /** Of a country, in a challenge in a place: what its list may cost, or 0 for any. */
    public static final Figure LIST_POINTS = new Figure("listPoints");

    /** What a figure is asked of. */
    public record Subject(
            Seat country, @Nullable PlaceId place, @Nullable ForceId army) {}
}
