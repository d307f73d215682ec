package muster.game;

/** An event, and who may see it. */
public record Addressed(Event event, Audience audience) {}
