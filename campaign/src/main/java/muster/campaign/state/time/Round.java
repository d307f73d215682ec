package muster.campaign.state.time;

import muster.game.form.Words;

public enum Round {
    SPRING,
    SUMMER,
    AUTUMN;

    @Override
    public String toString() {
        return Words.of(this);
    }
}
