package muster.game;

import muster.game.form.Id;
import muster.game.form.Words;

/** What an event or a roll is about, such as {@code force:army-1-roma}. */
public record Subject(String value) implements Id {
    public enum Type {
        COUNTRY,
        PLACE,
        FORCE,
        UNIT,
        BATTLE
    }

    public static Subject of(Type type, Id id) {
        return new Subject(Words.of(type) + ":" + id.value());
    }

    /** A country, or a battle's side. */
    public static Subject of(Seat country) {
        return of(Type.COUNTRY, country);
    }

    /** Those of a roll for a force or a unit: itself, and then its country or side. */
    public static Subject[] owned(Type type, Id id, Seat owner) {
        return new Subject[] {of(type, id), of(owner)};
    }

    public boolean is(Type type) {
        return value.startsWith(Words.of(type) + ":");
    }

    /** Without its type. */
    public String id() {
        return value.substring(value.indexOf(':') + 1);
    }

    @Override
    public String toString() {
        return value;
    }
}
