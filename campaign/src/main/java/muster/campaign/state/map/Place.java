package muster.campaign.state.map;

import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("A place on the map.")
public record Place(
        PlaceId id,
        String name,
        boolean port,
        @Nullable Double lat,
        @Nullable Double lon,
        @Nullable Double x,
        @Nullable Double y) {}
