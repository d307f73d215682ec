package muster.campaign.state.countries;

import java.util.List;
import java.util.Optional;
import muster.game.Seat;
import muster.game.form.Frozen;

/** How the countries stand to each other. */
public record Relations(List<Pact> pacts) {
    public static final Relations NONE = new Relations(List.of());

    public Optional<Pact> pact(Seat one, Seat other) {
        return pacts.stream().filter(pact -> pact.between(one, other)).findFirst();
    }

    public boolean allied(Seat one, Seat other) {
        return !pacts.isEmpty() && pact(one, other).filter(Pact::inForce).isPresent();
    }

    public Relations without(Seat one, Seat other) {
        return new Relations(Frozen.without(pacts, pact -> pact.between(one, other)));
    }

    public Relations with(Seat one, Seat other, Pact.PactState state) {
        return new Relations(Frozen.plus(without(one, other).pacts, new Pact(List.of(one, other), state)));
    }
}
