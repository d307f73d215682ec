package muster.battle.rules.reinforcementpoints;

import muster.battle.Zone;
import muster.game.form.Doc;

/**
 * A reinforcement point, as both sides know it.
 *
 * @param number from 1, within its side
 * @param empty whether its queue has been declared empty
 */
public record EntryPoint(int number, PointEdge edge, Zone zone, boolean empty) {
    @Doc("An edge of the table, as the point's own side faces.")
    public enum PointEdge {
        REAR,
        LEFT_FLANK,
        RIGHT_FLANK
    }

    String title() {
        return "point " + number + (edge == PointEdge.REAR ? ", rear " + zone : ", " + zone + " flank");
    }
}
