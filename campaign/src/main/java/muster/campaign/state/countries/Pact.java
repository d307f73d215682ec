package muster.campaign.state.countries;

import java.util.List;
import muster.game.Seat;
import muster.game.form.Doc;

@Doc("Two countries' alliance, or the offer of one.")
public record Pact(
        @Doc("The one that offered first, and the other.") List<Seat> countries, PactState state) {
    @Doc("An `agreed` alliance starts with the next round, and an `ending` one holds until then.")
    public enum PactState {
        OFFERED,
        AGREED,
        ALLIED,
        ENDING
    }

    boolean between(Seat one, Seat other) {
        return countries.contains(one) && countries.contains(other);
    }

    public boolean inForce() {
        return state == PactState.ALLIED || state == PactState.ENDING;
    }
}
