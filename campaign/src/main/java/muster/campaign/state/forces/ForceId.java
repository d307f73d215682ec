package muster.campaign.state.forces;

import muster.game.form.Id;

/** An army's or a fleet's id. */
public record ForceId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
