package muster.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import muster.game.form.Frozen;
import muster.game.form.Id;
import muster.game.form.Words;

/** What an event or a roll is about, such as {@code force:army-1-roma}. */
public record Subject(String value) implements Id {
    public enum Type {
        COUNTRY,
        PLACE,
        FORCE,
        UNIT,
        BATTLE;

        private final String prefix = name().toLowerCase(Locale.ROOT) + ":";
    }

    public static Subject of(Type type, Id id) {
        return of(type, id.value());
    }

    public static Subject of(Type type, String id) {
        return new Subject(type.prefix + id);
    }

    /** A country, or a battle's side. */
    public static Subject of(Seat country) {
        return of(Type.COUNTRY, country);
    }

    /** Those of a roll for a force or a unit: itself, and then its country or side. */
    public static Subject[] owned(Type type, Id id, Seat owner) {
        return new Subject[] {of(type, id), of(owner)};
    }

    /** One that a client typed. */
    public static Subject parse(String text) {
        Subject subject = new Subject(text);
        if (subject.type().isEmpty() || subject.id().isEmpty()) {
            throw Refusal.badParameter("A subject is country:, place:, force:, unit: or battle: and then an id, not '"
                    + Words.clip(text, 60) + "'.");
        }
        return subject;
    }

    public Optional<Type> type() {
        return Frozen.first(List.of(Type.values()), this::is);
    }

    public boolean is(Type type) {
        return value.startsWith(type.prefix);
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
