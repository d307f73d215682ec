package muster.campaign.state.forces;

import muster.campaign.state.map.PlaceId;
import muster.game.Seat;

/** A fleet, lying off a port. */
public record Fleet(ForceId id, String name, Seat country, PlaceId at) implements Force {}
