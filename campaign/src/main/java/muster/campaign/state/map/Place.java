package muster.campaign.state.map;

import java.util.SortedMap;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Scalar;
import org.jspecify.annotations.Nullable;

@Doc("A place on the map.")
public record Place(
        PlaceId id,
        String name,
        boolean port,
        @Nullable Double lat,
        @Nullable Double lon,
        @Nullable Double x,
        @Nullable Double y,
        @Nullable SortedMap<String, Scalar> traits)
        implements Choice.Item {
    public Place renamed(String next) {
        return new Place(id, next, port, lat, lon, x, y, traits);
    }
}
