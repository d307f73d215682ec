package muster.game;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import muster.game.form.Vocabulary;

/** What a rule system has in any kind of game. It keeps no fields: its settings, of type {@code S}, and its state lie in the play. */
public abstract class GameSystem<S> {
    private final String id;
    private final Class<S> settingsType;
    private final Vocabulary vocabulary;

    protected GameSystem(String id, Class<S> settingsType, Vocabulary vocabulary) {
        this.id = id;
        this.settingsType = settingsType;
        this.vocabulary = vocabulary;
    }

    public final String id() {
        return id;
    }

    public final Class<S> settingsType() {
        return settingsType;
    }

    public final Vocabulary vocabulary() {
        return vocabulary;
    }

    public final Listed listed() {
        return requireNonNull(
                getClass().getAnnotation(Listed.class), () -> getClass().getName() + " needs @Listed");
    }

    /** For each of its rolls in which high or low is better, the words that its purpose starts with. */
    public Map<String, Better> betterFaces() {
        return Map.of();
    }
}
