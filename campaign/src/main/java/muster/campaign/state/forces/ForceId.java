package muster.campaign.state.forces;

import muster.battle.UnitId;
import muster.game.form.Id;

/** An army's or a fleet's id. */
public record ForceId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }

    /** The id of an element that has no identity of its own. */
    public UnitId unit(int number) {
        return new UnitId(value + "-" + number);
    }
}
