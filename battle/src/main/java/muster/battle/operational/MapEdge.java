package muster.battle.operational;

import muster.game.form.Doc;

@Doc("An edge of a hex map.")
public enum MapEdge {
    NORTH,
    EAST,
    SOUTH,
    WEST;

    /** With {@link #south}, the unit vector that points at this edge. */
    public int east() {
        return this == EAST ? 1 : this == WEST ? -1 : 0;
    }

    public int south() {
        return this == SOUTH ? 1 : this == NORTH ? -1 : 0;
    }

    /** On the left hand of one whose back is to this edge. */
    MapEdge left() {
        return switch (this) {
            case NORTH -> EAST;
            case EAST -> SOUTH;
            case SOUTH -> WEST;
            case WEST -> NORTH;
        };
    }

    public MapEdge opposite() {
        return left().left();
    }
}
