package muster.campaign.diplomacy;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import muster.campaign.fog.Intelligence;
import muster.game.Seat;
import muster.game.form.Frozen;

/** How the countries stand to each other, and under fog what each has seen of the rest. */
public record Relations(List<Pact> pacts, SortedMap<Seat, Intelligence> intelligence) {
    public static final Relations NONE = new Relations(List.of(), Frozen.noMap());

    Optional<Pact> pact(Seat one, Seat other) {
        return pacts.stream().filter(pact -> pact.between(one, other)).findFirst();
    }

    public boolean allied(Seat one, Seat other) {
        return !pacts.isEmpty() && pact(one, other).filter(Pact::inForce).isPresent();
    }

    Relations without(Seat one, Seat other) {
        return new Relations(Frozen.without(pacts, pact -> pact.between(one, other)), intelligence);
    }

    Relations with(Seat one, Seat other, Pact.PactState state) {
        return new Relations(
                Frozen.plus(without(one, other).pacts, new Pact(List.of(one, other), state)), intelligence);
    }

    public Intelligence knownTo(Seat country) {
        return intelligence.getOrDefault(country, Intelligence.NONE);
    }

    public Relations with(Seat country, Intelligence known) {
        return new Relations(pacts, Frozen.with(intelligence, country, known));
    }

    public Relations withoutIntelligence() {
        return new Relations(pacts, Frozen.noMap());
    }
}
