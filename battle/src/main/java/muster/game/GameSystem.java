package muster.game;

import java.util.List;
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

    public abstract String name();

    /** A sentence or two for the catalogue. */
    public abstract String summary();

    /** Whether its settings are small enough to be part of an action's schema. */
    public boolean fitsAForm() {
        return true;
    }

    /** The ids of its bundled set-ups. Each is a resource {@code <id>.json} in its package, beside {@code example.json}. */
    public List<String> scenarios() {
        return List.of();
    }
}
