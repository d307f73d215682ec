package muster.campaign.state.map;

import muster.game.form.Id;

public record PlaceId(String value) implements Id {
    @Override
    public String toString() {
        return value;
    }
}
