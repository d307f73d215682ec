package muster.campaign.state;

import java.util.List;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import org.jspecify.annotations.Nullable;

/**
 * A number that the rules ask for through {@link Campaign#figure}, so that systems may adjust it. A system may name its own.
 *
 * @param of what its {@link Subject} has
 * @param most it is kept between 0 and this
 */
public record Figure(String name, FigureOf of, int most) {

    public static final Figure GARRISON = new Figure("garrison", FigureOf.PLACE, 1_000);
    public static final Figure MARCH_ROADS = new Figure("marchRoads", FigureOf.ARMY, 20);

    /** How many of an army's roads one step uses up. */
    public static final Figure MOVE_COST = new Figure("moveCost", FigureOf.STEP, 1_000);

    public static final Figure SCORE = new Figure("score", FigureOf.COUNTRY, Integer.MAX_VALUE);
    public static final Figure BATTLE_COMMAND = new Figure("battleCommand", FigureOf.PLACE, 5);

    /** Of a challenger: the prestige for each result. */
    public static final Figure WIN_PRESTIGE = new Figure("winPrestige", FigureOf.PLACE, 1_000);

    public static final Figure DRAW_PRESTIGE = new Figure("drawPrestige", FigureOf.PLACE, 1_000);
    public static final Figure LOSS_PRESTIGE = new Figure("lossPrestige", FigureOf.PLACE, 1_000);

    /** What a side's list may cost in a challenge, or 0 for any. */
    public static final Figure LIST_POINTS = new Figure("listPoints", FigureOf.PLACE, 100_000);

    public static final List<Figure> CORE = List.of(
            GARRISON,
            MARCH_ROADS,
            MOVE_COST,
            SCORE,
            BATTLE_COMMAND,
            WIN_PRESTIGE,
            DRAW_PRESTIGE,
            LOSS_PRESTIGE,
            LIST_POINTS);

    /** Each has all that the one before it has. */
    public enum FigureOf {
        COUNTRY,
        PLACE,
        ARMY,
        STEP
    }

    /** What a figure is asked of. */
    public record Subject(
            Seat country,
            @Nullable PlaceId place,
            @Nullable ForceId army,
            @Nullable PlaceId from) {

        public Subject(Seat country, @Nullable PlaceId place, @Nullable ForceId army) {
            this(country, place, army, null);
        }
    }
}
