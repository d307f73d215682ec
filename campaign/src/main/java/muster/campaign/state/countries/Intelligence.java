package muster.campaign.state.countries;

import java.util.List;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.time.Round;
import muster.game.Seat;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("What a country has seen this year.")
public record Intelligence(
        @Doc("In the order in which they were first seen.") List<Seen> armies,
        List<Seen> fleets,

        @Doc("The cities that it knows were sacked this year.")
        List<PlaceId> sacked) {
    public static final Intelligence NONE = new Intelligence(List.of(), List.of(), List.of());

    @Doc("Another country's force, where it was last seen.")
    public record Seen(
            ForceId id,
            String name,
            Seat country,
            PlaceId at,
            Round round,
            boolean inSight,

            @Doc("What it had left when last fought.") @Nullable
            Integer strength) {
        public Seen lostFromSight() {
            return new Seen(id, name, country, at, round, false, strength);
        }

        public Seen withStrength(int left) {
            return new Seen(id, name, country, at, round, inSight, left);
        }
    }
}
