package muster.battle;

/** Troops of which the enemy knows where they are, and not which units they are. */
public record Spotted(String id, String name, Zone zone) {}
