package muster.game;

import java.util.LinkedHashSet;
import java.util.Set;

/** Finds the pictures that a command or an event names, so that no rule has to list its own. */
public final class NamedPictures {
    private static final IdSearch<PictureId> PICTURES = new IdSearch<>(PictureId.class);

    private NamedPictures() {}

    public static Set<PictureId> in(Object value) {
        Set<PictureId> found = new LinkedHashSet<>();
        PICTURES.search(value, (picture, direct) -> found.add(picture));
        return found;
    }
}
